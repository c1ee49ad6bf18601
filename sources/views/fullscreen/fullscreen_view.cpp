#include "views/fullscreen/fullscreen_view.hpp"

#include "views/fullscreen/controls.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/line/line_printer.hpp"
#include "views/player_display.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace heatmate::views {

namespace {

// xterm's private modes: 1049 the alternate screen, 7 wrapping, 1002 buttons and drags, 1006 their
// reports in the SGR form, 2004 bracketed paste, 25 the cursor.
constexpr std::string_view modes_on = "\x1b[?1049h\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view modes_off =
    "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[?25h\x1b[?1049l";
constexpr std::string_view hide_cursor = "\x1b[?25l";
constexpr std::string_view show_cursor = "\x1b[?25h";
constexpr std::string_view clear_screen = "\x1b[0m\x1b[2J";

constexpr Milliseconds wait_after_escape = InputDecoder::wait_after_escape;

} // namespace

FullscreenView::FullscreenView(platform::Console& console)
    : console_(console), state_{.has_unicode = console.environment.locale_is_utf8(),
                                .home = console.environment.value_of("HOME")} {
    enter_screen();
}

void FullscreenView::present(const std::vector<Event>& events, const Scene& scene) {
    if (scene.state == Scene::BusyState::has_ended) {
        // The last messages are printed on the normal screen, where they stay readable.
        leave_screen();
        print(events, {}, console_);
        return;
    }
    state_.take_in(events, scene);
    state_.depth = color_depth(console_.environment, scene.appearance.color);
    paint();
}

bool FullscreenView::take_input(const IntentSink& act) {
    if (escape_due_ && steady_now() >= *escape_due_) {
        escape_due_.reset();
        act_on(decoder_.decide_for_escape(), act);
        return true;
    }
    while (const auto byte = console_.input.take_byte()) {
        const std::optional<Input> input = decoder_.feed(*byte);
        escape_due_ = decoder_.is_undecided() ? std::optional(steady_now() + wait_after_escape)
                                              : std::nullopt;
        if (input) {
            act_on(*input, act);
            return true;
        }
    }
    return false;
}

platform::Timeout FullscreenView::next_change(const Scene& scene) const {
    return escape_due_ ? wait_after_escape : next_change_of_clock_face(scene);
}

void FullscreenView::enter_screen() {
    raw_mode_.emplace();
    console_.out << modes_on;
    frame_.reset();
}

void FullscreenView::leave_screen() {
    if (raw_mode_)
        console_.out << modes_off << std::flush;
    raw_mode_.reset();
}

void FullscreenView::act_on(const Input& input, const IntentSink& act) {
    if (input == Input(KeyPress{KeyPress::Code::control, U'l'}) || !frame_)
        frame_.reset();
    else if (const auto intent = handle_input(input, state_, *frame_))
        act(*intent);
}

void FullscreenView::paint() {
    const platform::WindowSize size = platform::window_size();
    std::string text;
    if (std::exchange(state_.size, size) != size || !frame_) {
        frame_ = ScreenFrame{Canvas(size.columns, size.rows)};
        text = clear_screen;
    }
    ScreenFrame frame = draw_screen(state_);
    text += changes_between(frame_->canvas, frame.canvas, state_.depth);
    if (!text.empty() || frame.caret != frame_->caret)
        console_.out << std::string(hide_cursor) + text + move_caret_to(frame.caret) +
                            std::string(show_cursor)
                     << std::flush;
    frame_ = std::move(frame);
}

} // namespace heatmate::views
