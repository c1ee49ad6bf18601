#include "views/fullscreen/drawing.hpp"

#include <string>

namespace heatmate::views {

ScreenFrame draw_screen(const ScreenState& state) {
    ScreenFrame frame{Canvas(state.size.columns, state.size.rows)};
    if (state.size.columns < smallest_window.columns || state.size.rows < smallest_window.rows) {
        frame.canvas.write({0, 0}, "Window too small:");
        frame.caret =
            frame.canvas.write({0, 1}, "it needs " + std::to_string(smallest_window.columns) + "x" +
                                           std::to_string(smallest_window.rows) + ".");
        return frame;
    }
    draw_body(frame, state);
    if (state.page)
        draw_page(frame, state);
    else if (state.dialog() != nullptr)
        draw_dialog(frame, state);
    draw_tab_bar(frame, state);
    draw_footer(frame, state);
    draw_input_line(frame, state);
    if (!state.has_unicode)
        frame.canvas.keep_to_ascii();
    return frame;
}

} // namespace heatmate::views
