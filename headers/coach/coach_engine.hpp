#pragma once

#include "bots/analysis/analysis_engine.hpp"
#include "coach/explain/what_if.hpp"
#include "engine/engine.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace heatmate::coach {

/// The number of nodes that the coach's engine may search for one position. A node limit, unlike a
/// time limit, gives the same result every time.
enum class NodeBudget : std::uint64_t {
    glance = 3'000,
    survey = 24'000,
    check = 60'000,
    study = 160'000
};

/// The node budget with which a game review takes about `time` for each move, on one modern core.
NodeBudget effort_for(Milliseconds time);

/// The percentage of the node budget that one search may use.
enum class RelativeSearchEffort : std::uint16_t {
    probe = 10,
    brief = 15,
    quick = 25,
    careful = 40,
    half = 50,
    usual = 100,
    close = 180
};

constexpr RelativeSearchEffort operator*(RelativeSearchEffort share, int times) {
    return static_cast<RelativeSearchEffort>(index_of(share) * times);
}

/// The engine that the coach analyses positions with. Its scores are on Lichess's centipawn scale,
/// which `win_percent` expects.
class CoachEngine {
public:
    explicit CoachEngine(NodeBudget effort, std::stop_token stop = {})
        : CoachEngine({PlayerKind::engine}, effort, std::move(stop)) {}
    /// Creates a coach with the given engine. `player` must come from
    /// `parse_analysis_engine`.
    CoachEngine(const PlayerSpec& player, NodeBudget effort, std::stop_token stop);

    /// The principal variation for the side to move in the game's last position. After checkmate or
    /// stalemate it has a score but no moves.
    engine::Variation best_line(const GameLine& game) {
        return best_line(game, RelativeSearchEffort::usual);
    }
    engine::Variation best_line(const GameLine& game, RelativeSearchEffort share);
    /// The opponent's best line after `move` is played in the game's last position.
    engine::Variation reply_to(GameLine game, Move move) {
        return reply_to(std::move(game), move, RelativeSearchEffort::usual);
    }
    engine::Variation reply_to(GameLine game, Move move, RelativeSearchEffort share);
    /// The `count` best lines (MultiPV), best first. The position must have a legal move.
    std::vector<engine::Variation> best_lines(const GameLine& game, int count,
                                              RelativeSearchEffort share) {
        return search({.game = game, .lines = count}, share);
    }
    /// Searches the given root moves in one search, and returns their lines, best first. An
    /// external UCI engine may leave some out.
    std::vector<engine::Variation> lines_of(const GameLine& game, const MoveList& moves,
                                            RelativeSearchEffort share);

    /// Lets explanations ask this engine, which must outlive the result. `rating` is that of the
    /// people whose answers are tried.
    WhatIf what_if(Rating rating = average_rating) {
        return {
            [this](const GameLine& game) { return best_line(game, RelativeSearchEffort::probe); },
            rating};
    }

    /// The reason why the external UCI engine stopped answering, if it did. After a failure,
    /// searches return no lines.
    const std::optional<BotFailure>& failure() const { return failure_; }

private:
    std::vector<engine::Variation> search(AnalysisEngine::AnalysisRequest request,
                                          RelativeSearchEffort share);

    PlayerKind kind_;
    NodeBudget effort_;
    std::stop_token stop_;
    AnalysisEngine engine_;
    std::optional<BotFailure> failure_;
};

} // namespace heatmate::coach
