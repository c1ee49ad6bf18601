#pragma once

#include "app/shared/context.hpp"
#include "storage/user_file.hpp"

#include <filesystem>
#include <string_view>

namespace heatmate::app {

/// The PGN file at a path that the user typed, with the user's settings for writing it.
SafeFileWriter user_file(const AppContext& context, const std::filesystem::path& path);

/// Saves a game to the file that the user named. If the file exists, it asks whether to overwrite
/// it or append the game. `what` follows the file's name in the confirmation message.
void save_as(
    AppContext& context, std::string_view typed, const PgnGame& game, const std::string& what = "",
    const Action& on_saved = [] {});

/// Asks the user to confirm overwriting: yes, no, or "add" to append the game instead.
void ask_before_saving(AppContext& context, const std::string& prompt, Action on_yes,
                       Action on_add);

} // namespace heatmate::app
