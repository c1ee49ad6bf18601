#pragma once

#include "bots/analysis/analysis_engine.hpp"
#include "engine/engine.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace heatmate::coach {

/// How many nodes a question is worth. A count of nodes, unlike a time, gives the same answer
/// every time.
enum class NodeBudget : std::uint64_t { glance = 3'000, check = 60'000, study = 160'000 };

/// What takes about so long for each move of a review, on a core of today.
NodeBudget effort_for(Milliseconds time);

/// What a search gets of the effort, in per cent.
enum class SearchShare : std::uint16_t { brief = 15, quick = 25, usual = 100, close = 180 };

constexpr SearchShare operator*(SearchShare look, int times) {
    return static_cast<SearchShare>(index_of(look) * times);
}

/// The engine as the coach uses it. Its scores are on the scale that `win_percent` is made for.
class Analyst {
public:
    explicit Analyst(NodeBudget effort, std::stop_token stop = {})
        : Analyst({PlayerKind::engine}, effort, std::move(stop)) {}
    /// The player comes from `parse_analysis_engine`.
    Analyst(const PlayerSpec& player, NodeBudget effort, std::stop_token stop);

    /// The best line for the side to move at the end of a game. A mate or a stalemate has a score
    /// but no moves.
    engine::Variation best_line(const GameLine& game) {
        return best_line(game, SearchShare::usual);
    }
    engine::Variation best_line(const GameLine& game, SearchShare look);
    /// The opponent's best line, were `move` played.
    engine::Variation reply_to(GameLine game, Move move) {
        return reply_to(std::move(game), move, SearchShare::usual);
    }
    engine::Variation reply_to(GameLine game, Move move, SearchShare look);
    /// The few best lines of a position that has a legal move, the best first.
    std::vector<engine::Variation> best_lines(const GameLine& game, int count, SearchShare look) {
        return search({.game = game, .lines = count}, look);
    }
    /// Several moves searched side by side, the best first. An installed engine may leave some out.
    std::vector<engine::Variation> lines_of(const GameLine& game, const MoveList& moves,
                                            SearchShare look);

    /// Why an installed engine has stopped answering. From then on there are no lines.
    const std::optional<BotFailure>& failure() const { return failure_; }

private:
    std::vector<engine::Variation> search(AnalysisEngine::Request request, SearchShare look);

    PlayerKind kind_;
    NodeBudget effort_;
    std::stop_token stop_;
    AnalysisEngine engine_;
    std::optional<BotFailure> failure_;
};

} // namespace heatmate::coach
