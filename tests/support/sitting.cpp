#include "support/sitting.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace heatmate {

Sitting::Sitting(ui::Beginning beginning, ui::Surroundings surroundings)
    : session_(with_own_clock(std::move(surroundings)), std::move(beginning)) {}

ui::Surroundings Sitting::with_own_clock(ui::Surroundings surroundings) {
    surroundings.now = [this] { return now_.load(); };
    return surroundings;
}

std::string Sitting::type(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += settle();
        session_.submit({line});
    }
    return text + settle();
}

std::string Sitting::let_pass(Milliseconds time) {
    now_ = now_.load() + time;
    session_.tick();
    return printed_so_far();
}

std::string Sitting::settle() {
    while (!session_.awaits_person()) {
        std::this_thread::yield();
        session_.tick();
    }
    return printed_so_far();
}

std::string Sitting::printed_so_far() {
    std::string text;
    for (const ui::Event& event : session_.take_events())
        text += ui::printed(event, {.style = session_.settings().style});
    return text;
}

ui::GamePlan plan_of(std::string_view white, std::string_view black, const Game& game) {
    return {.players = {*parse_player(white), *parse_player(black)}, .game = game};
}

int lines_starting(const std::string& text, std::string_view start) {
    return static_cast<int>(std::ranges::count_if(
        split(text, '\n'), [&](const std::string& line) { return line.starts_with(start); }));
}

} // namespace heatmate
