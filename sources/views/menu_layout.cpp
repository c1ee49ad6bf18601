#include "views/menu_layout.hpp"

#include "core/unicode.hpp"
#include "views/page_layout.hpp"

#include <algorithm>
#include <limits>

namespace heatmate::views {

int menu_height(const std::vector<MenuItem>& items) {
    int height = 0;
    for (const MenuItem& item : items)
        height = std::max(height, item.start.row + 1);
    return height;
}

std::vector<MenuItem> menu_layout(const Question& question, int width) {
    const std::vector<std::string> lines =
        laid_out(entries_of(question), std::numeric_limits<int>::max());
    int widest = 0;
    for (const std::string& line : lines)
        widest = std::max(widest, static_cast<int>(display_width(line)) + 1);
    const bool has_groups = !lines.empty() && !question.choices.front().heading.empty();
    const bool is_double = has_groups && 2 * widest <= width;
    std::vector<MenuItem> items;
    if (!question.banner.empty())
        items.push_back({{0, is_double ? 1 : 0}, "  " + question.banner});
    const int top = items.empty() ? 0 : is_double ? 3 : 1;
    ScreenPoint point{0, top};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& heading = question.choices[index].heading;
        if (!heading.empty() && is_double && index > 0)
            point = point.column == 0 && 2 * index >= lines.size()
                        ? ScreenPoint{widest, top}
                        : ScreenPoint{point.column, point.row + 1};
        if (!heading.empty() && is_double)
            items.push_back({{point.column, point.row++}, "  " + heading});
        items.push_back({{point.column, point.row++}, lines[index], true});
    }
    return items;
}

} // namespace heatmate::views
