#include "support/desk.hpp"

#include "core/text.hpp"
#include "views/fullscreen/drawing.hpp"

#include <algorithm>
#include <stdexcept>

namespace heatmate {

Desk::Desk(app::Destination beginning, platform::WindowSize size, app::Surroundings surroundings)
    : sitting_(std::move(beginning), std::move(surroundings)), state_{.size = size} {
    refresh();
}

void Desk::give(const views::Input& input) {
    if (const auto intent = views::steer(input, state_, frame()))
        session().handle(*intent);
    refresh();
}

void Desk::type(std::string_view line) {
    for (const char letter : line)
        give(views::Key{views::Key::Code::character, static_cast<char32_t>(letter)});
    give(views::Key{views::Key::Code::enter});
}

void Desk::point(views::Mouse::Act act, Square square) {
    const views::Frame shown = frame();
    const auto hotspot =
        std::ranges::find(shown.hotspots, views::Target(square), &views::Frame::Hotspot::target);
    if (hotspot != shown.hotspots.end())
        give(views::Mouse{act, hotspot->box.corner});
}

void Desk::click(Square square) {
    point(views::Mouse::Act::press, square);
    point(views::Mouse::Act::release, square);
}

void Desk::click(std::string_view text) {
    const views::Canvas canvas = frame().canvas;
    for (int row = canvas.height() - 1; row >= 0; --row) {
        if (const std::size_t column = canvas.text_of_row(row).rfind(text);
            column != std::string::npos) {
            give(views::Mouse{views::Mouse::Act::press, {static_cast<int>(column), row}});
            give(views::Mouse{views::Mouse::Act::release, {static_cast<int>(column), row}});
            return;
        }
    }
    throw std::logic_error("the screen does not show " + in_quotes(text) + ":\n" + this->text());
}

views::Frame Desk::frame() const {
    return views::draw_screen(state_);
}

std::string Desk::text() const {
    const views::Canvas canvas = frame().canvas;
    std::string text;
    for (int row = 0; row < canvas.height(); ++row)
        text += canvas.text_of_row(row) + "\n";
    return text;
}

std::string Desk::moves() const {
    std::vector<std::string> sans;
    for (const ScoreSheet::Line& move : state_.scene.picture->sheet.moves)
        sans.push_back(move.san);
    return join(sans, " ");
}

void Desk::refresh() {
    sitting_.wait_for_person();
    state_.take_in(session().take_events(), session().scene());
}

} // namespace heatmate
