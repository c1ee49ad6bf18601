#pragma once

#include "app/shared/context.hpp"

#include <filesystem>
#include <string_view>

namespace heatmate::app {

/// Lets `write` write the file that was typed, after a yes if that would overwrite one.
void save_as(Context& context, std::string_view typed,
             const std::function<void(const std::filesystem::path&)>& write);

} // namespace heatmate::app
