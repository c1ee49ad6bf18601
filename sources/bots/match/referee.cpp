#include "bots/match/referee.hpp"

#include <optional>
#include <string>
#include <utility>

namespace heatmate {

std::optional<std::string> fault_in(const BotMove& answer, Referee& referee, Instant now) {
    const Color mover = referee.to_move();
    referee.stop_clock(now);
    if (referee.call_flag(now))
        return answer ? name_of(mover) + " ran out of time" : answer.error().message;
    if (answer)
        return std::nullopt;
    referee.declare(answer.error().outcome_for(mover), now);
    return answer.error().message;
}

std::optional<RefereedGame> referee(Game game, const ByColor<Bot*>& bots,
                                    const std::stop_token& stop, const TimeSource& now) {
    Referee referee(std::move(game));
    std::optional<std::string> incident;
    for (const Color color : both_colors) {
        if (const auto failure = incident ? std::nullopt : bots[color]->get_ready({stop})) {
            referee.declare(failure->outcome_for(color), now());
            incident = failure->message;
        }
    }
    while (!referee.outcome() && !stop.stop_requested()) {
        referee.start_clock(now());
        const BotMove answer = bots[referee.to_move()]->choose_move(referee.game(), {stop});
        incident = fault_in(answer, referee, now());
        if (!incident)
            referee.play(*answer, now());
    }
    if (stop.stop_requested())
        return std::nullopt;
    return RefereedGame{referee.game(), incident};
}

} // namespace heatmate
