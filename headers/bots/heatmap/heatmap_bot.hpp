#pragma once

#include "bots/bot.hpp"
#include "bots/close_choice.hpp"
#include "bots/heatmap/move_terms.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// The heatmap bot, which searches no replies: it scores each legal move once and picks among the
/// best.
class HeatmapBot final : public Bot {
public:
    static constexpr Margin margin{15};

    explicit HeatmapBot(Seed seed) : random_(seed) {}

    BotMove choose_move(const Game& game, const Thinking& thinking) override;

private:
    Random random_;
};

/// The heatmap bot's scores for the moves of a position, for display.
struct HeatmapView {
    struct Candidate {
        std::string san;
        MoveTerms terms;
    };

    /// For each square, the score of the best move that ends there.
    BySquare<std::optional<int>> best_score_on{};

    /// The three best-scoring moves, best first.
    std::vector<Candidate> candidates;
};

HeatmapView heatmap_view(const Board& board);

} // namespace heatmate
