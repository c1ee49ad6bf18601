#include "views/fullscreen/frame.hpp"

#include <algorithm>

namespace heatmate::views {

std::optional<ClickTarget> ScreenFrame::target_at(ScreenPoint point) const {
    const auto found =
        std::find_if(hotspots.rbegin(), hotspots.rend(),
                     [point](const ClickRegion& hotspot) { return hotspot.box.contains(point); });
    return found == hotspots.rend() ? std::nullopt : std::optional(found->target);
}

void ScreenFrame::add_row(const ScreenRect& box, const StyledRow& row) {
    draw_row(canvas, box, row);
    for (const StyledRun& run : row.runs)
        if (run.target && run.column < box.width)
            hotspots.push_back({{{box.corner.column + run.column, box.corner.row},
                                 std::min(width_of(run.text), box.width - run.column),
                                 1},
                                *run.target});
}

void ScreenFrame::deactivate() {
    hotspots.clear();
    stops.clear();
    focus.reset();
    scroll_areas.clear();
}

std::string changes_between(const Canvas& before, const Canvas& after, ColorDepth depth) {
    // Over a gap this short, writing the cells again costs less than moving the cursor.
    constexpr int shortest_jump = 6;
    std::string changes;
    for (int row = 0; row < after.height(); ++row) {
        const auto differs = [&](int column) {
            return before.at({column, row}) != after.at({column, row});
        };
        for (int first = 0; first < after.width(); ++first) {
            if (!differs(first))
                continue;
            int end = first + 1;
            for (int column = end; column < std::min(end + shortest_jump, after.width()); ++column)
                end = differs(column) ? column + 1 : end;
            // Some fonts draw a block a little beyond its cell, and leave a trace there.
            end += end < after.width() && before.at({end - 1, row}).character > U'~' &&
                           after.at({end, row}).character != 0
                       ? 1
                       : 0;
            first -= first > 0 && after.at({first, row}).character == 0 ? 1 : 0;
            changes += move_caret_to({first, row}) + after.painted(row, first, end, depth);
            first = end - 1;
        }
    }
    return changes;
}

std::string move_caret_to(ScreenPoint point) {
    return "\x1b[" + std::to_string(point.row + 1) + ";" + std::to_string(point.column + 1) + "H";
}

} // namespace heatmate::views
