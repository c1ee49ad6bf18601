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
// reports in the SGR form, 2004 bracketed paste, 1004 reports of the focus, 25 the cursor.
constexpr std::string_view modes_on =
    "\x1b[?1049h\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?2004h\x1b[?1004h";
constexpr std::string_view modes_off =
    "\x1b[0m\x1b[?1004l\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[?25h\x1b[?1049l";
constexpr std::string_view hide_cursor = "\x1b[?25l";
constexpr std::string_view show_cursor = "\x1b[?25h";
constexpr std::string_view clear_screen = "\x1b[0m\x1b[2J";

// Between these two a terminal shows nothing new, so a frame appears all at once.
constexpr std::string_view begin_frame = "\x1b[?2026h";
constexpr std::string_view end_frame = "\x1b[?2026l";

constexpr Milliseconds glide_step{30};
constexpr int glide_steps = 3;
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
    for (const Event& event : events)
        if (const auto* copy = std::get_if<CopyToClipboard>(&event))
            console_.out << clipboard_escape(copy->text) << std::flush;
        else if (std::holds_alternative<RingBell>(event))
            console_.out << '\a' << std::flush;
    advance_glide();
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
    return state_.glide  ? glide_step
           : escape_due_ ? wait_after_escape
                         : next_change_of_clock_face(scene);
}

void FullscreenView::enter_screen() {
    raw_mode_.emplace();
    console_.out << modes_on;
    frame_.reset();
}

void FullscreenView::leave_screen() {
    if (raw_mode_)
        console_.out << picture_writer_.clear() << modes_off << std::flush;
    raw_mode_.reset();
}

void FullscreenView::act_on(const Input& input, const IntentSink& act) {
    has_dropped_piece_ = state_.drag.has_value();
    if (input == Input(TerminalReply{TerminalReply::Kind::focus}))
        picture_writer_.refresh();
    else if (const auto* reply = std::get_if<TerminalReply>(&input))
        picture_support_.take(*reply);
    else if (input == Input(KeyPress{KeyPress::Code::control, U'l'}) || !frame_)
        frame_.reset();
    else if (const auto intent = handle_input(input, state_, *frame_))
        act(*intent);
}

/// The piece is drawn at a few places on its way. A slow terminal sees fewer of them.
void FullscreenView::advance_glide() {
    if (std::exchange(has_dropped_piece_, false))
        state_.glide.reset();
    if (!state_.glide)
        return;
    if (state_.glide->progress == 0)
        glide_start_ = steady_now();
    const auto step = 1 + (steady_now() - glide_start_) / glide_step;
    const float way_left = 1 - static_cast<float>(step) / (glide_steps + 1);
    state_.glide->progress = 1 - way_left * std::sqrt(std::max(way_left, 0.0F));
    if (step > glide_steps)
        state_.glide.reset();
}

void FullscreenView::paint() {
    const platform::WindowSize size = platform::window_size();
    const bool may_have_pictures = wants_pictures(state_.scene.appearance, console_.environment);
    std::string text;
    if (std::exchange(state_.size, size) != size || !frame_ || (may_have_pictures && !has_asked_)) {
        frame_ = ScreenFrame{Canvas(size.columns, size.rows)};
        has_asked_ = may_have_pictures;
        // A terminal that prints the questions has them wiped at once.
        text.append(has_asked_ ? PictureSupport::questions : "")
            .append(picture_writer_.clear())
            .append(clear_screen);
    }
    const std::optional<PictureFormat> format =
        may_have_pictures ? picture_support_.format(size) : std::nullopt;
    state_.picture_cell = format ? std::optional(format->cell) : std::nullopt;
    ScreenFrame frame = draw_screen(state_);
    text += changes_between(frame_->canvas, frame.canvas, state_.depth);
    text += format ? picture_writer_.update(frame.pictures, frame.canvas, *format)
                   : picture_writer_.clear();
    if (!text.empty() || frame.caret != frame_->caret)
        console_.out << std::string(begin_frame)
                            .append(hide_cursor)
                            .append(text)
                            .append(move_caret_to(frame.caret))
                            .append(show_cursor)
                            .append(end_frame)
                     << std::flush;
    frame_ = std::move(frame);
}

} // namespace heatmate::views
