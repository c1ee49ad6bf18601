#pragma once

#include "ui/events.hpp"

#include <string_view>

namespace heatmate::ui {

/// The page for "", "all", "rules" or the name of a command.
Page help_on(std::string_view topic);

} // namespace heatmate::ui
