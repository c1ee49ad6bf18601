#pragma once

#include "app/shared/context.hpp"
#include "storage/user_file.hpp"

#include <filesystem>
#include <string_view>

namespace heatmate::app {

/// A file that was typed, with the user's settings for writing it.
UserFile user_file(const Context& context, const std::filesystem::path& path);

/// Writes a game to the file that was typed. If that is there already, it asks whether to
/// overwrite it or to add the game to it. `what` is said behind the file's name.
void save_as(
    Context& context, std::string_view typed, const PgnGame& game, const std::string& what = "",
    const Action& on_saved = [] {});

/// Asks yes or no, with "add" as a third answer.
void ask_before_saving(Context& context, const std::string& prompt, Action on_yes, Action on_add);

} // namespace heatmate::app
