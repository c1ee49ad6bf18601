
#include "bots/bot_factory.hpp"

#include "bots/heatmap/heatmap_bot.hpp"
#include "bots/random_bot.hpp"

#include <stdexcept>

namespace heatmate {

std::unique_ptr<Bot> make_bot(const PlayerSpec& player, const BotOptions& options) {
    switch (player.kind) {
    case PlayerKind::random: return std::make_unique<RandomBot>(options.seed);
    case PlayerKind::heatmap: return std::make_unique<HeatmapBot>(options.seed);
    case PlayerKind::human: break;
    }
    throw std::logic_error("a person is not a bot");
}

} // namespace heatmate
