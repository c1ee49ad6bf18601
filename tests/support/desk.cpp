#include "support/desk.hpp"

#include "core/text.hpp"
#include "ui/fullscreen/screen.hpp"
#include "ui/fullscreen/session_mirror.hpp"

#include <algorithm>
#include <stdexcept>

namespace heatmate {

Desk::Desk(ui::Beginning beginning, platform::WindowSize size, ui::Surroundings surroundings)
    : sitting_(std::move(beginning), std::move(surroundings)), state_{.size = size} {
    refresh();
}

void Desk::give(const ui::Input& input) {
    if (const auto line = controls_.handle(input, state_, frame())) {
        state_.messages.clear();
        sitting_.session().submit(*line);
    }
    refresh();
}

void Desk::type(std::string_view line) {
    for (const char letter : line)
        give(ui::Key{ui::Key::Code::character, static_cast<char32_t>(letter)});
    give(ui::Key{ui::Key::Code::enter});
}

void Desk::point(ui::Mouse::Act act, Square square) {
    const ui::Frame shown = frame();
    const auto hotspot =
        std::ranges::find(shown.hotspots, ui::Target(square), &ui::Frame::Hotspot::target);
    if (hotspot != shown.hotspots.end())
        give(ui::Mouse{act, hotspot->box.corner});
}

void Desk::click(Square square) {
    point(ui::Mouse::Act::press, square);
    point(ui::Mouse::Act::release, square);
}

void Desk::click(std::string_view text) {
    const ui::Canvas canvas = frame().canvas;
    for (int row = canvas.height() - 1; row >= 0; --row) {
        if (const std::size_t column = canvas.text_of_row(row).rfind(text);
            column != std::string::npos) {
            give(ui::Mouse{ui::Mouse::Act::press, {static_cast<int>(column), row}});
            give(ui::Mouse{ui::Mouse::Act::release, {static_cast<int>(column), row}});
            return;
        }
    }
    throw std::logic_error("the screen does not show " + in_quotes(text) + ":\n" + this->text());
}

ui::Frame Desk::frame() const {
    return ui::draw_screen(state_);
}

std::string Desk::text() const {
    const ui::Canvas canvas = frame().canvas;
    std::string text;
    for (int row = 0; row < canvas.height(); ++row)
        text += canvas.text_of_row(row) + "\n";
    return text;
}

std::string Desk::moves() const {
    return join(state_.scene->sheet.sans, " ");
}

void Desk::refresh() {
    sitting_.wait_for_person();
    for (const ui::Event& event : sitting_.session().take_events())
        ui::absorb(state_, event);
    ui::mirror(state_, sitting_.session());
}

} // namespace heatmate
