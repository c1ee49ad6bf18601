#pragma once

#include "bots/bot.hpp"
#include "bots/close_choice.hpp"
#include "bots/heatmap/move_terms.hpp"

#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// The bot that looks no move ahead: it scores each legal move once and picks among the best.
class HeatmapBot final : public Bot {
public:
    static constexpr Margin margin{15};

    explicit HeatmapBot(Seed seed) : random_(seed) {}

    BotMove choose_move(const Game& game, const Thinking& thinking) override;

private:
    Random random_;
};

/// What the heatmap bot sees in a position.
struct HeatmapView {
    struct Candidate {
        std::string san;
        MoveTerms terms;
    };

    /// For each square, the score of the best move that ends there.
    BySquare<std::optional<int>> best_score_on{};

    /// The top three, the best first.
    std::vector<Candidate> candidates;
};

HeatmapView heatmap_view(const Board& board);

} // namespace heatmate
