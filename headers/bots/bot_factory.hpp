#pragma once

#include "bots/bot.hpp"
#include "bots/player.hpp"
#include "core/random.hpp"

#include <memory>

namespace heatmate {

struct BotOptions {
    Seed seed{};
};

/// The bot for a player that is not a person.
std::unique_ptr<Bot> make_bot(const PlayerSpec& player, const BotOptions& options);

} // namespace heatmate
