#include "support/session_fixture.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace heatmate {

SessionFixture::SessionFixture(app::Destination beginning, app::SessionConfig config)
    : session_(with_own_clock(std::move(config)), std::move(beginning)) {}

app::SessionConfig SessionFixture::with_own_clock(app::SessionConfig config) {
    config.now = [this] { return now_.load(); };
    config.effort = coach::NodeBudget{12'000};
    return config;
}

std::string SessionFixture::type(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += settle();
        session_.handle(intent::TypedLine{line});
    }
    return text + settle();
}

void SessionFixture::move_clock(Milliseconds time) {
    now_ = now_.load() + time;
    session_.tick();
}

std::string SessionFixture::let_pass(Milliseconds time) {
    move_clock(time);
    return printed_so_far();
}

void SessionFixture::wait_for_person() {
    const Instant deadline = steady_now() + std::chrono::minutes(2);
    while (!session_.awaits_person()) {
        if (steady_now() > deadline)
            throw std::logic_error("the session never turns to the person");
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        session_.tick();
    }
}

std::string SessionFixture::settle() {
    wait_for_person();
    return printed_so_far();
}

std::string SessionFixture::printed_so_far() {
    std::string text;
    for (const Event& event : session_.take_events())
        text += views::printed(event, {.style = session_.scene().appearance.style});
    return text;
}

app::NewGameOptions plan_of(std::string_view white, std::string_view black, const Game& game) {
    return {.players = {*parse_player(white), *parse_player(black)}, .game = game};
}

int lines_starting(const std::string& text, std::string_view start) {
    return static_cast<int>(std::ranges::count_if(
        split(text, '\n'), [&](const std::string& line) { return line.starts_with(start); }));
}

} // namespace heatmate
