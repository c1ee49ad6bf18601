#pragma once

#include "bots/book/book.hpp"
#include "bots/bot.hpp"
#include "bots/levels.hpp"
#include "engine/engine.hpp"

#include <memory>
#include <optional>

namespace heatmate {

/// A bot that plays with Heatmate's own engine, at any strength level.
class EngineBot final : public Bot {
public:
    /// Creates an engine bot of the given level. If `book` is null, the bot searches every move.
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
