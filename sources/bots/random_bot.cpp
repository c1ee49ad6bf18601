#include "bots/random_bot.hpp"

#include "rules/legality.hpp"

namespace heatmate {

BotMove RandomBot::choose_move(const Game& game, const Thinking& /*thinking*/) {
    return random_.pick(legal_moves(game.board()));
}

} // namespace heatmate
