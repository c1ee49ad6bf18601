#include "bots/imitation_bot.hpp"

#include "bots/engine_bot.hpp"

#include <algorithm>

namespace heatmate {

std::optional<BotFailure> ImitationBot::get_ready(const Thinking& /*thinking*/) {
    if (stand_in_)
        return std::nullopt;
    const Expected<Imitation> person = source_ ? source_(name_) : Error{"there is no library here"};
    if (!person)
        return BotFailure{BotFailure::Kind::broken, person.error().message, true};
    own_moves_ = person->moves;
    stand_in_ = std::make_unique<EngineBot>(
        level_at(std::clamp(person->rating, weakest_bot, full_strength)), nullptr,
        random_.next_seed());
    return std::nullopt;
}

BotMove ImitationBot::choose_move(const Game& game, const Thinking& thinking) {
    if (const auto failure = get_ready(thinking))
        return *failure;
    if (const auto move = own_moves_->pick(game.board(), longest_game, random_))
        return *move;
    return stand_in_->choose_move(game, thinking);
}

bool ImitationBot::accepts_draw(const Game& game, Color side) {
    return stand_in_ ? stand_in_->accepts_draw(game, side) : Bot::accepts_draw(game, side);
}

} // namespace heatmate
