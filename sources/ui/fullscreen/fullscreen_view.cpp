#include "ui/fullscreen/fullscreen_view.hpp"

#include "ui/fullscreen/screen.hpp"
#include "ui/fullscreen/session_mirror.hpp"
#include "ui/view/line_printer.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace heatmate::ui {

namespace {

// xterm's private modes: 1049 the alternate screen, 7 wrapping, 1002 buttons and drags, 1006 their
// reports in the SGR form, 2004 bracketed paste, 25 the cursor.
constexpr std::string_view modes_on = "\x1b[?1049h\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view modes_off =
    "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[?25h\x1b[?1049l";
constexpr std::string_view hide_cursor = "\x1b[?25l";
constexpr std::string_view show_cursor = "\x1b[?25h";
constexpr std::string_view clear_screen = "\x1b[0m\x1b[2J";

constexpr Milliseconds wait_after_escape{50};

} // namespace

FullscreenView::FullscreenView(Console& console)
    : console_(console), state_{.has_unicode = console.environment.locale_is_utf8()} {
    enter_screen();
}

FullscreenView::~FullscreenView() {
    leave_screen();
}

void FullscreenView::present(Session& session) {
    if (escape_due_ && steady_now() >= *escape_due_) {
        escape_due_.reset();
        act_on(decoder_.decide_for_escape(), session);
    }
    if (session.exit()) {
        // The last words go where they can still be read.
        leave_screen();
        for (const Event& event : session.take_events())
            (std::holds_alternative<Warning>(event) ? console_.errors : console_.out)
                << printed(event, {});
        return;
    }
    for (const Event& event : session.take_events())
        absorb(state_, event);
    mirror(state_, session);
    state_.depth = color_depth(console_.environment, session.settings().color);
    paint();
}

bool FullscreenView::take_input(Session& session) {
    while (const auto byte = console_.input.take_byte()) {
        const std::optional<Input> input = decoder_.feed(*byte);
        escape_due_ = decoder_.is_undecided() ? std::optional(steady_now() + wait_after_escape)
                                              : std::nullopt;
        if (input) {
            act_on(*input, session);
            return true;
        }
    }
    return false;
}

platform::Timeout FullscreenView::next_change(const Session& session) const {
    if (escape_due_)
        return wait_after_escape;
    return session.game() != nullptr ? session.game()->next_change_of_clock_face() : std::nullopt;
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

void FullscreenView::act_on(const Input& input, Session& session) {
    if (input == Input(Key{Key::Code::control, U'd'}) && state_.editor.is_empty()) {
        session.quit();
    } else if (input == Input(Key{Key::Code::control, U'l'}) || !frame_) {
        frame_.reset();
    } else if (const auto line = controls_.handle(input, state_, *frame_);
               line && line->text == keys_line) {
        state_.page = keys_page();
    } else if (line) {
        state_.messages.clear();
        session.submit(*line);
    }
}

void FullscreenView::paint() {
    const platform::WindowSize size = platform::window_size();
    std::string text;
    if (std::exchange(state_.size, size) != size || !frame_) {
        frame_ = Frame{Canvas(size.columns, size.rows)};
        text = clear_screen;
    }
    Frame frame = draw_screen(state_);
    text += changes_between(frame_->canvas, frame.canvas, state_.depth);
    if (!text.empty() || frame.caret != frame_->caret)
        console_.out << std::string(hide_cursor) + text + move_caret_to(frame.caret) +
                            std::string(show_cursor)
                     << std::flush;
    frame_ = std::move(frame);
}

} // namespace heatmate::ui
