#pragma once

#include "app/shared/context.hpp"

#include <filesystem>
#include <functional>

namespace heatmate::app {

/// Lets the user choose a PGN file by walking through the folders, or by typing its name. It
/// begins among the user's downloads, and lists the newest files first.
void pick_file(AppContext& context, const std::string& title,
               const std::function<void(const std::filesystem::path&)>& on_file);

} // namespace heatmate::app
