#pragma once

#include "scene/question.hpp"
#include "views/terminal/canvas.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate::views {

/// One positioned item of a menu: a choice, the banner or a group's heading.
struct MenuItem {
    ScreenRect box;
    std::string text;
    std::optional<std::size_t> choice{};
};

/// Lays a menu out with a row for each choice. If `width` has room for two columns, the groups of
/// choices are spread over both and get their headings.
std::vector<MenuItem> menu_layout(const Question& question, int width);

/// The number of columns and rows that a menu's items take up.
ScreenPoint extent_of(const std::vector<MenuItem>& items);

} // namespace heatmate::views
