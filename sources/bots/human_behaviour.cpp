#include "bots/human_behaviour.hpp"

#include "bots/levels.hpp"
#include "rules/material.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate {

namespace {

/// The entropy of the human move model's probabilities: zero where everyone plays the same move.
double entropy_in(const Game& game, Rating rating) {
    double entropy = 0;
    for (const engine::LikelyMove& likely : engine::HumanModel(game.line()).at(rating))
        entropy -= likely.chance > 0 ? likely.chance * std::log(likely.chance) : 0;
    return entropy;
}

/// The time for this move as a multiple of an even share of the clock. The weights are fitted to
/// people's clock times, as docs/levels.md says, but the noise is narrowed to keep waits short.
double time_factor_for(Rating rating, const Game& game, Move move, Random& random) {
    constexpr double opening_moves = 10;
    const double earliness = std::max(0.0, 1 - (game.board().move_number() - 1) / opening_moves);
    const double noise = 2 * random.fraction() - 1;
    return std::exp(-0.39 + 0.29 * entropy_in(game, rating) - 1.8 * earliness -
                    (loss_before_recapture(move, game.board()) ? 0.55 : 0) + noise);
}

} // namespace

Milliseconds thinking_time(Rating rating, const Game& game, Move move, Random& random) {
    constexpr Milliseconds untimed_share{800};
    constexpr Milliseconds longest_untimed{2000};
    constexpr Milliseconds reserve{3000};
    constexpr int moves_to_come = 40;
    constexpr int least_parts = 8;
    const double time_factor = time_factor_for(rating, game, move, random);
    if (!game.time_control())
        return std::min(from_seconds(time_factor * in_seconds(untimed_share)), longest_untimed);
    const Color side = game.board().side_to_move();
    const Milliseconds spare = std::max(game.time_left(side) - reserve, Milliseconds{});
    const Milliseconds share = spare / moves_to_come + game.stage_of(side).increment;
    return std::min(from_seconds(time_factor * in_seconds(share)), spare / least_parts);
}

bool would_resign(Rating rating, const Game& game) {
    constexpr int last_learners_level = 4;
    constexpr int hopeless_material = -5;
    constexpr int hopeless_centipawns = -700;
    constexpr int mate_worth_seeing = 2;
    constexpr Milliseconds time_trouble{30'000};
    const Color side = game.board().side_to_move();
    if (points_of(rating) <= level_numbered(last_learners_level).rating ||
        material_lead(game.board(), side) > hopeless_material ||
        (game.time_control() && game.time_left(opposite(side)) < time_trouble))
        return false;
    const Score score =
        engine::Engine(engine::Megabytes{1})
            .search(game.line(), {.nodes = 20'000, .eval_kind = engine::EvalKind::hand_crafted})
            .lines.front()
            .score;
    if (score.is_mate())
        return !score.is_mating() && score.moves_to_mate() > mate_worth_seeing;
    return score.centipawns() <= hopeless_centipawns;
}

} // namespace heatmate
