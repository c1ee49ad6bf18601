#pragma once

#include "scene/question.hpp"
#include "views/terminal/canvas.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate::views {

/// One piece of a menu: a choice, or else the banner or a heading.
struct MenuItem {
    Box box;
    std::string text;
    std::optional<std::size_t> choice{};
};

/// A row for each choice. Where `width` has room for two columns, groups get them, and their
/// headings.
std::vector<MenuItem> menu_layout(const Question& question, int width);

/// The columns and rows that they take.
Point extent_of(const std::vector<MenuItem>& items);

} // namespace heatmate::views
