#pragma once

#include "bots/book/book.hpp"
#include "bots/bot.hpp"
#include "bots/player.hpp"
#include "core/random.hpp"

#include <memory>

namespace heatmate {

struct BotOptions {
    Seed seed{};
    /// The user's book, for the levels and `engine`. Without one, the last level uses the built-in
    /// book, and the others open as people do.
    std::shared_ptr<const Book> book{};
};

/// The bot for a player that is not a person.
std::unique_ptr<Bot> make_bot(const PlayerSpec& player, const BotOptions& options);

} // namespace heatmate
