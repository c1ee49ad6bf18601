#pragma once

#include "bots/bot.hpp"
#include "core/random.hpp"

namespace heatmate {

/// A bot that plays a random legal move. It is the baseline for measuring playing strength.
class RandomBot final : public Bot {
public:
    explicit RandomBot(Seed seed) : random_(seed) {}

    BotMove choose_move(const Game& game, const Thinking& thinking) override;

private:
    Random random_;
};

} // namespace heatmate
