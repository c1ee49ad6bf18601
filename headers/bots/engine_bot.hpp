#pragma once

#include "bots/book/book.hpp"
#include "bots/bot.hpp"
#include "bots/levels.hpp"
#include "engine/engine.hpp"

#include <memory>
#include <optional>

namespace heatmate {

/// Heatmate's own engine as a player, at any level.
class EngineBot final : public Bot {
public:
    /// Without a book it always searches.
    EngineBot(const Level& level, std::shared_ptr<const Book> book, Seed seed);

    std::optional<BotFailure> get_ready(const Thinking& thinking) override;
    BotMove choose_move(const Game& game, const Thinking& thinking) override;
    bool accepts_draw(const Game& game, Color side) override;

private:
    Level level_;
    std::shared_ptr<const Book> book_;
    Random random_;
    engine::Engine engine_;
};

} // namespace heatmate
