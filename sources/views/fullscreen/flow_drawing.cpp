#include "core/unicode.hpp"
#include "views/flow.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/square_look.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

void draw_word(Frame& frame, const ScreenState& state, const Flow::Placed& placed, const Box& row) {
    const Word& word = *placed.word;
    const Point point{row.corner.column + placed.column, row.corner.row};
    const std::string text = shortened(word.text, row.width - placed.column);
    if (word.man && word.intent) {
        const Box box{point, static_cast<int>(display_width(text)), 1};
        const SquareLook look = placed.tone == Word::Tone::present
                                    ? SquareLook{palette::selected, "{}"}
                                    : SquareLook{palette::light_square};
        draw_square(frame.canvas, state, box, look, word.man);
        frame.hotspots.push_back({box, Tool{*word.intent}});
    } else if (word.intent) {
        frame.write_link(point, text, *word.intent, ink_of(placed.tone));
    } else {
        frame.canvas.write(point, text, ink_of(placed.tone));
    }
}

void draw_rows(Frame& frame, const ScreenState& state, const Flow& flow, const Box& box, int top) {
    for (int row = 0; row < std::min(box.height, flow.rows() - top); ++row)
        for (const Flow::Placed& placed : flow.row(top + row))
            draw_word(frame, state, placed,
                      {{box.corner.column, box.corner.row + row}, box.width, 1});
}

/// In the column after the box.
void draw_scroll_bar(Canvas& canvas, const ScreenState& state, const Box& box, int top, int rows) {
    const int length = std::max(box.height * box.height / rows, 1);
    const int first = top * (box.height - length) / (rows - box.height);
    canvas.fill({{box.corner.column + box.width, box.corner.row + first}, 1, length},
                {state.has_unicode ? U'▐' : U'|'});
}

void draw_scrolling(Frame& frame, const ScreenState& state, const Flow& flow, const Box& box) {
    frame.scrolling_panel = box;
    frame.panel_top = state.is_panel_scrolled
                          ? std::max(std::min(state.panel_top, flow.rows() - box.height), 0)
                          : flow.top_for(box.height, state.panel_top);
    draw_rows(frame, state, flow, box, frame.panel_top);
    if (flow.rows() > box.height && box.height > 0)
        draw_scroll_bar(frame.canvas, state, box, frame.panel_top, flow.rows());
}

} // namespace

void draw_panels(Frame& frame, const ScreenState& state, Box box) {
    constexpr int roomy_height = 18;
    const int gap = box.height >= roomy_height ? 1 : 0;
    std::vector<Flow> flows;
    int rows_left = box.height + gap;
    for (const Panel& panel : state.scene.board_state->panels) {
        flows.emplace_back(panel, box.width);
        rows_left -= gap + (panel.fit == Panel::Fit::scroll ? 0 : flows.back().rows());
    }
    const int end = box.corner.row + box.height;
    for (std::size_t index = 0; index < flows.size(); ++index) {
        const bool scrolls = state.scene.board_state->panels[index].fit == Panel::Fit::scroll;
        box.height =
            std::min(scrolls ? std::max(rows_left, 1) : flows[index].rows(), end - box.corner.row);
        if (scrolls)
            draw_scrolling(frame, state, flows[index], box);
        else
            draw_rows(frame, state, flows[index], box, 0);
        box.corner.row += box.height + gap;
    }
}

} // namespace heatmate::views
