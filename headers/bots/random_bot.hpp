#pragma once

#include "bots/bot.hpp"
#include "core/random.hpp"

namespace heatmate {

/// Plays any legal move: the zero point of every scale of strength.
class RandomBot final : public Bot {
public:
    explicit RandomBot(Seed seed) : random_(seed) {}

    BotMove choose_move(const Game& game, const Thinking& thinking) override;

private:
    Random random_;
};

} // namespace heatmate
