#include "support/screen_fixture.hpp"

#include "core/text.hpp"
#include "views/fullscreen/drawing.hpp"

#include <algorithm>
#include <stdexcept>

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

void ScreenFixture::type(std::string_view line) {
    for (const char letter : line)
        give(views::KeyPress{views::KeyPress::Code::character, static_cast<char32_t>(letter)});
    give(views::KeyPress{views::KeyPress::Code::enter});
}

void ScreenFixture::point(views::MouseEvent::Action act, Square square) {
    const views::ScreenFrame shown = frame();
    const auto hotspot = std::ranges::find(shown.hotspots, views::ClickTarget(square),
                                           &views::ScreenFrame::ClickRegion::target);
    if (hotspot != shown.hotspots.end())
        give(views::MouseEvent{act, hotspot->box.corner});
}

void ScreenFixture::click(Square square) {
    point(views::MouseEvent::Action::press, square);
    point(views::MouseEvent::Action::release, square);
}

void ScreenFixture::click(std::string_view text) {
    const views::Canvas canvas = frame().canvas;
    for (int row = canvas.height() - 1; row >= 0; --row) {
        if (const std::size_t column = canvas.text_of_row(row).rfind(text);
            column != std::string::npos) {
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
    fixture_.wait_for_person();
    state_.take_in(session().take_events(), session().scene());
}

} // namespace heatmate
