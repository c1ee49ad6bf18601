#include "bots/bot.hpp"

#include "rules/material.hpp"

namespace heatmate {

Outcome BotFailure::outcome_for(Color failed) const {
    return {kind == Kind::silent ? Termination::time_forfeit : Termination::resignation,
            opposite(failed)};
}

bool Bot::accepts_draw(const Game& game, Color side) {
    return material_lead(game.board(), side) < -1 || !could_ever_mate(game.board(), side);
}

} // namespace heatmate
