#include "bots/match/referee.hpp"

#include <optional>
#include <string>
#include <utility>

namespace heatmate {

namespace {

/// Ends the game against a bot that failed. As with a loss on time, it is a draw if the opponent
/// cannot mate.
void forfeit(const BotFailure& failure, Color failed, Referee& referee, Instant now) {
    constexpr EnumArray<BotFailure::Kind, const char*, 3> terminations{"abandoned", "time forfeit",
                                                                       "rules infraction"};
    Outcome outcome = failure.outcome_for(failed);
    if (!outcome_of_timeout(referee.game().board(), failed).winner)
        outcome = {failure.kind == BotFailure::Kind::silent
                       ? Termination::timeout_vs_insufficient_material
                       : Termination::insufficient_material};
    referee.declare(outcome, now);
    referee.record_forfeit(
        {terminations[failure.kind], name_of(failed) + " forfeits: " + failure.message});
}

} // namespace

std::optional<std::string> check_answer(const BotMove& answer, Referee& referee, Instant now) {
    const Color mover = referee.to_move();
    referee.stop_clock(now);
    if (referee.call_flag(now))
        return answer ? name_of(mover) + " ran out of time" : answer.error().message;
    if (answer)
        return std::nullopt;
    forfeit(answer.error(), mover, referee, now);
    return answer.error().message;
}

std::optional<RefereedGame> referee(Game game, const ByColor<Bot*>& bots,
                                    const std::stop_token& stop, const TimeSource& now) {
    Referee referee(std::move(game));
    std::optional<std::string> incident;
    bool is_void = false;
    for (const Color color : both_colors) {
        if (const auto failure = incident ? std::nullopt : bots[color]->get_ready({stop})) {
            forfeit(*failure, color, referee, now());
            is_void = failure->could_not_play;
            incident = failure->message;
        }
    }
    while (!referee.outcome() && !stop.stop_requested()) {
        referee.start_clock(now());
        const BotMove answer = bots[referee.to_move()]->choose_move(referee.game(), {stop});
        incident = check_answer(answer, referee, now());
        is_void = !answer && answer.error().could_not_play;
        if (!incident)
            referee.play(*answer, now());
    }
    if (stop.stop_requested())
        return std::nullopt;
    return RefereedGame{referee.game(), incident, is_void};
}

} // namespace heatmate
