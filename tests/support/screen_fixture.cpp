#include "support/screen_fixture.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "support/occurrences.hpp"
#include "views/fullscreen/drawing.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>

namespace heatmate {

ScreenFixture::ScreenFixture(app::Destination beginning, platform::WindowSize size,
                             app::SessionConfig config)
    : fixture_(std::move(beginning), std::move(config)), state_{.size = size} {
    refresh();
}

void ScreenFixture::give(const views::Input& input) {
    if (const auto intent = views::handle_input(input, state_, frame()))
        session().handle(*intent);
    refresh();
}

void ScreenFixture::write(std::string_view text) {
    for (const char letter : text)
        give(views::KeyPress{views::KeyPress::Code::character, static_cast<char32_t>(letter)});
}

void ScreenFixture::type(std::string_view line) {
    write(line);
    press(views::KeyPress::Code::enter);
}

void ScreenFixture::await(std::string_view text, int places) {
    const Instant deadline = steady_now() + std::chrono::minutes(1);
    for (; occurrences(this->text(), text) < places; refresh()) {
        if (steady_now() > deadline)
            throw std::logic_error("the screen never shows " + in_quotes(text) + ":\n" +
                                   this->text());
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

void ScreenFixture::let_pass(Milliseconds time) {
    fixture_.move_clock(time);
    refresh();
}

views::ScreenPoint ScreenFixture::place_of(Square square) const {
    const views::ScreenFrame shown = frame();
    const auto hotspot = std::ranges::find(shown.hotspots, views::ClickTarget(square),
                                           &views::ScreenFrame::ClickRegion::target);
    if (hotspot == shown.hotspots.end())
        throw std::logic_error("the board takes no click:\n" + text());
    return hotspot->box.corner;
}

void ScreenFixture::point(views::MouseEvent::Action act, Square square) {
    give(views::MouseEvent{act, place_of(square)});
}

void ScreenFixture::draw(Square from, Square to) {
    using views::MouseEvent;
    give(MouseEvent{MouseEvent::Action::press, place_of(from), MouseEvent::Button::right});
    give(MouseEvent{MouseEvent::Action::release, place_of(to), MouseEvent::Button::right});
}

void ScreenFixture::click(Square square) {
    const views::ScreenPoint place = place_of(square);
    give(views::MouseEvent{views::MouseEvent::Action::press, place});
    give(views::MouseEvent{views::MouseEvent::Action::release, place});
}

void ScreenFixture::click(std::string_view text) {
    const views::Canvas canvas = frame().canvas;
    for (int row = canvas.height() - 1; row >= 0; --row) {
        const std::string line = canvas.text_of_row(row);
        if (const std::size_t start = line.rfind(text); start != std::string::npos) {
            const std::size_t column = display_width(line.substr(0, start));
            give(views::MouseEvent{views::MouseEvent::Action::press,
                                   {static_cast<int>(column), row}});
            give(views::MouseEvent{views::MouseEvent::Action::release,
                                   {static_cast<int>(column), row}});
            return;
        }
    }
    throw std::logic_error("the screen does not show " + in_quotes(text) + ":\n" + this->text());
}

views::ScreenFrame ScreenFixture::frame() const {
    return views::draw_screen(state_);
}

std::string ScreenFixture::text() const {
    const views::Canvas canvas = frame().canvas;
    std::string text;
    for (int row = 0; row < canvas.height(); ++row)
        text += canvas.text_of_row(row) + "\n";
    return text;
}

std::string ScreenFixture::moves() const {
    std::vector<std::string> sans;
    for (const ScoreSheet::ListedMove& move : state_.scene.board_state->sheet.moves)
        sans.push_back(move.san);
    return join(sans, " ");
}

void ScreenFixture::refresh() {
    session().tick();
    if (waits_)
        fixture_.wait_for_person();
    state_.take_in(session().take_events(), session().scene());
    session().set_visible_panels(frame().visible_panels);
}

} // namespace heatmate
