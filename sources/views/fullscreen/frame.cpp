#include "views/fullscreen/frame.hpp"

#include "views/palette.hpp"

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

void ScreenFrame::add_picture(Picture picture) {
    canvas.fill(picture.box,
                {U' ', {.background = palette::rim}, static_cast<std::uint8_t>(pictures.size())});
    pictures.push_back(std::move(picture));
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
        // Writing a picture's cell again would punch a hole in it.
        const auto may_write = [&](int column) {
            return column < after.width() && (differs(column) || !after.at({column, row}).picture);
        };
        for (int first = 0; first < after.width(); ++first) {
            if (!differs(first))
                continue;
            int end = first + 1;
            for (int column = end; column < end + shortest_jump && may_write(column); ++column)
                end = differs(column) ? column + 1 : end;
            // Some fonts draw a block a little beyond its cell, and leave a trace there.
            end += may_write(end) && before.at({end - 1, row}).character > U'~' &&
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

} // namespace heatmate::views
