#pragma once

#include "scene/question.hpp"
#include "views/terminal/canvas.hpp"

#include <string>
#include <vector>

namespace heatmate::views {

/// One positioned item of a menu: a choice, the banner or a group's heading.
struct MenuItem {
    ScreenPoint start;
    std::string text;
    bool is_choice = false;
};

/// Lays a menu out with a row for each choice. If `width` has room for two columns, the groups of
/// choices are spread over both and get their headings.
std::vector<MenuItem> menu_layout(const Question& question, int width);

/// The number of rows that a menu's items take up.
int menu_height(const std::vector<MenuItem>& items);

} // namespace heatmate::views
