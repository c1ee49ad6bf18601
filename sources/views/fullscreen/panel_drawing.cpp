#include "core/unicode.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/panel_layout.hpp"
#include "views/square_style.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

void draw_word(ScreenFrame& frame, const ScreenState& state, const PanelLayout::PlacedWord& placed,
               const ScreenRect& row) {
    const PanelWord& word = *placed.word;
    const ScreenPoint point{row.corner.column + placed.column, row.corner.row};
    const std::string text = shortened(word.text, row.width - placed.column);
    if (word.piece && word.intent) {
        const ScreenRect box{point, static_cast<int>(display_width(text)), 1};
        const SquareStyle square_style = placed.tone == PanelWord::Emphasis::present
                                             ? SquareStyle{palette::selected, "{}"}
                                             : SquareStyle{palette::light_square};
        draw_square(frame.canvas, state, box, square_style, word.piece);
        frame.hotspots.push_back({box, DraggableTool{*word.intent}});
    } else if (word.intent) {
        frame.write_link(point, text, *word.intent, text_style_of(placed.tone));
    } else {
        frame.canvas.write(point, text, text_style_of(placed.tone));
    }
}

void draw_rows(ScreenFrame& frame, const ScreenState& state, const PanelLayout& layout,
               const ScreenRect& box, int top) {
    for (int row = 0; row < std::min(box.height, layout.rows() - top); ++row)
        for (const PanelLayout::PlacedWord& placed : layout.row(top + row))
            draw_word(frame, state, placed,
                      {{box.corner.column, box.corner.row + row}, box.width, 1});
}

/// Draws the scroll bar in the column after the box.
void draw_scroll_bar(Canvas& canvas, const ScreenState& state, const ScreenRect& box, int top,
                     int rows) {
    const int length = std::max(box.height * box.height / rows, 1);
    const int first = top * (box.height - length) / (rows - box.height);
    canvas.fill({{box.corner.column + box.width, box.corner.row + first}, 1, length},
                {state.has_unicode ? U'▐' : U'|'});
}

void draw_scrolling(ScreenFrame& frame, const ScreenState& state, const PanelLayout& layout,
                    const ScreenRect& box) {
    frame.scrolling_panel = box;
    frame.panel_top = state.is_panel_scrolled
                          ? std::max(std::min(state.panel_top, layout.rows() - box.height), 0)
                          : layout.top_for(box.height, state.panel_top);
    draw_rows(frame, state, layout, box, frame.panel_top);
    if (layout.rows() > box.height && box.height > 0)
        draw_scroll_bar(frame.canvas, state, box, frame.panel_top, layout.rows());
}

} // namespace

void draw_panels(ScreenFrame& frame, const ScreenState& state, ScreenRect box) {
    constexpr int roomy_height = 18;
    const int gap = box.height >= roomy_height ? 1 : 0;
    std::vector<PanelLayout> layouts;
    int rows_left = box.height + gap;
    for (const Panel& panel : state.scene.board_state->panels) {
        layouts.emplace_back(panel, box.width);
        rows_left -= gap + (panel.fit == Panel::Overflow::scroll ? 0 : layouts.back().rows());
    }
    const int end = box.corner.row + box.height;
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        const bool scrolls = state.scene.board_state->panels[index].fit == Panel::Overflow::scroll;
        box.height = std::min(scrolls ? std::max(rows_left, 1) : layouts[index].rows(),
                              end - box.corner.row);
        if (scrolls)
            draw_scrolling(frame, state, layouts[index], box);
        else
            draw_rows(frame, state, layouts[index], box, 0);
        box.corner.row += box.height + gap;
    }
}

} // namespace heatmate::views
