#include "bots/match/referee.hpp"

#include "rules/legality.hpp"

#include <cassert>
#include <chrono>
#include <utility>

namespace heatmate {

namespace {

RefereedGame forfeited(Game game, Outcome outcome, const std::string& incident) {
    game.declare(outcome);
    return {std::move(game), incident};
}

} // namespace

std::optional<RefereedGame> referee(Game game, const ByColor<Bot*>& bots,
                                    const std::stop_token& stop, const TimeSource& now) {
    for (const Color color : both_colors) {
        const auto failure = bots[color]->get_ready({stop});
        if (stop.stop_requested())
            return std::nullopt;
        if (failure)
            return forfeited(std::move(game), failure->outcome_for(color), failure->message);
    }
    // The game keeps whole milliseconds. What is left over is carried on, so that none is lost.
    ByColor<Instant::duration> carried{};
    while (!game.outcome()) {
        const Color mover = game.board().side_to_move();
        const Instant began = now();
        const BotMove move = bots[mover]->choose_move(game, {stop});
        carried[mover] += now() - began;
        const auto spent = std::chrono::floor<Milliseconds>(carried[mover]);
        carried[mover] -= spent;
        game.spend(spent);
        if (stop.stop_requested())
            return std::nullopt;
        if (!move)
            return forfeited(std::move(game), move.error().outcome_for(mover),
                             move.error().message);
        if (game.time_control() && game.time_left(mover) < Milliseconds{})
            return forfeited(game, outcome_of_timeout(game.board(), mover),
                             name_of(mover) + " ran out of time");
        assert(is_legal(game.board(), *move));
        game.play(*move);
    }
    return RefereedGame{std::move(game)};
}

} // namespace heatmate
