#pragma once

#include "ui/events.hpp"

#include <string>
#include <vector>

namespace heatmate::ui {

/// An event as whole sentences, one line each, with nothing drawn. A board is told only when it
/// was asked for.
std::vector<std::string> spoken(const Event& event);

} // namespace heatmate::ui
