#pragma once

#include "bots/book/book.hpp"
#include "bots/bot.hpp"
#include "bots/imitation_bot.hpp"
#include "bots/player.hpp"
#include "core/random.hpp"

#include <memory>

namespace heatmate {

struct BotOptions {
    Seed seed{};
    /// The user's opening book, used by the levels and by `engine`. Without one, the top level uses
    /// the built-in book, and the other levels take their opening moves from the human move model.
    std::shared_ptr<const Book> book{};
    /// Where `like:NAME` finds its person.
    ImitationSource imitations{};
};

/// Creates the bot that `player` describes. The player must not be a human.
std::unique_ptr<Bot> make_bot(const PlayerSpec& player, const BotOptions& options);

} // namespace heatmate
