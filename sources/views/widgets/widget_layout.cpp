#include "views/widgets/widget_layout.hpp"

#include "core/unicode.hpp"
#include "views/palette.hpp"

#include <utility>

namespace heatmate::views {

int width_of(std::string_view text) {
    return static_cast<int>(display_width(text));
}

int StyledRow::end() const {
    return runs.empty() ? 0 : runs.back().column + width_of(runs.back().text);
}

StyledRow& StyledRow::add(std::string text, const TextStyle& style,
                          std::optional<ClickTarget> target) {
    return add_at(end(), std::move(text), style, std::move(target));
}

StyledRow& StyledRow::add_at(int column, std::string text, const TextStyle& style,
                             std::optional<ClickTarget> target) {
    runs.push_back({column, std::move(text), style, std::move(target)});
    return *this;
}

void lay_out(const Widget& widget, const LayoutOptions& options, WidgetLayout& layout) {
    // Only the last widget may scroll by itself.
    for (int row = 0; row < layout.long_rows; ++row)
        layout.rows.push_back(layout.long_row(row));
    layout.long_rows = 0;
    std::visit([&](const auto& kind) { lay_out_rows(kind, options, layout); }, widget);
}

void draw_row(Canvas& canvas, const ScreenRect& box, const StyledRow& row) {
    constexpr int least_room_for_ellipsis = 4;
    for (const StyledRun& run : row.runs)
        if (const int room = box.width - run.column;
            room >= least_room_for_ellipsis || width_of(run.text) <= room)
            canvas.write({box.corner.column + run.column, box.corner.row},
                         shortened(run.text, room), run.style);
}

TextStyle text_style_of(Tone tone) {
    switch (tone) {
    case Tone::plain: break;
    case Tone::strong: return {.bold = true};
    case Tone::faint: return {.faint = true};
    case Tone::comment: return {.text = palette::remark};
    case Tone::current: return {.reverse = true};
    case Tone::good: return {.text = palette::good, .bold = true};
    case Tone::bad: return {.text = palette::blunder, .bold = true};
    case Tone::mistake: return {.text = palette::mistake, .bold = true};
    case Tone::inaccuracy: return {.text = palette::inaccuracy, .bold = true};
    }
    return {};
}

TextStyle link_style() {
    return {.text = palette::accent};
}

TextStyle selection_style(ColorDepth depth) {
    return depth == ColorDepth::none ? TextStyle{.reverse = true}
                                     : TextStyle{palette::white_piece, palette::focus};
}

} // namespace heatmate::views
