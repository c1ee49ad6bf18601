#include "bots/bot_factory.hpp"

#include "bots/book/opening_book.hpp"
#include "bots/engine_bot.hpp"
#include "bots/external/external_engine.hpp"
#include "bots/heatmap/heatmap_bot.hpp"
#include "bots/random_bot.hpp"

#include <stdexcept>

namespace heatmate {

std::unique_ptr<Bot> make_bot(const PlayerSpec& player, const BotOptions& options) {
    switch (player.kind) {
    case PlayerKind::random: return std::make_unique<RandomBot>(options.seed);
    case PlayerKind::heatmap: return std::make_unique<HeatmapBot>(options.seed);
    case PlayerKind::level: {
        const Level& level = level_numbered(player.number);
        const bool needs_book = !options.book && !level.plays_like_people();
        return std::make_unique<EngineBot>(level, needs_book ? OpeningBook::shared() : options.book,
                                           options.seed);
    }
    case PlayerKind::rated:
        return std::make_unique<EngineBot>(level_at(Rating{player.number}), options.book,
                                           options.seed);
    case PlayerKind::depth:
        return std::make_unique<EngineBot>(Level{.depth = player.number}, nullptr, options.seed);
    case PlayerKind::engine:
        return std::make_unique<EngineBot>(level_numbered(level_count), options.book, options.seed);
    case PlayerKind::external:
        return std::make_unique<ExternalEngine>(*parse_engine_command(player.command));
    case PlayerKind::imitation:
        return std::make_unique<ImitationBot>(player.command, options.imitations, options.seed);
    case PlayerKind::human: break;
    }
    throw std::logic_error("a person is not a bot");
}

} // namespace heatmate
