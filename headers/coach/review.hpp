#pragma once

#include "coach/coach_engine.hpp"
#include "coach/peer_stats.hpp"
#include "coach/verdict.hpp"
#include "core/expected.hpp"
#include "core/job_control.hpp"
#include "core/setup.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::coach {

/// The engine's review of a whole game: scores, a verdict on each move, and each side's accuracy.
struct GameReview {
    GameLine game;
    std::string opening{};
    /// White's score in each position of the game, including the first and the last.
    std::vector<Score> scores{};
    /// The coach's verdict on each move of the game, indexed by ply.
    std::vector<MoveVerdict> verdicts{};
    ByColor<std::optional<double>> accuracy{};
    /// The players' ratings. They affect the wording and the order of mistakes, not the verdicts.
    ByColor<Rating> ratings{average_rating, average_rating};

    /// The peer statistics that `remember_peer_stats` has cached, by ply.
    std::map<std::size_t, PeerStats> known_peer_stats{};

    Color mover_of(std::size_t ply) const { return mover_after(ply, game.start.side_to_move); }
    GameLine line_before(std::size_t ply) const;
    int count(Color side, MoveClassification judgement) const;
    /// The plies of the mistakes and blunders: of one side, or of both.
    std::vector<std::size_t> mistakes(std::optional<Color> side) const;
    /// The plies of the moves classed as `least` or worse, the most instructive first. A move is
    /// instructive if it cost much and somewhat stronger players avoid it.
    std::vector<std::size_t> ranked_mistakes(std::optional<Color> side,
                                             MoveClassification least) const;
    /// The plies of the good moves that few human players would find.
    std::vector<std::size_t> hard_good_moves() const;
    PeerStats peer_stats_at(std::size_t ply) const;
    /// Computes and caches the peer statistics of every notable move, so that repeated calls of
    /// `peer_stats_at` do not run the human move model again.
    void remember_peer_stats();
    /// Fills in `opening` and `accuracy`, which follow from the game and the scores.
    void derive_opening_and_accuracy();
};

/// Options for a game review. The first two make it faster by skipping moves.
struct MovesToReview {
    /// If set, only this side's moves are judged, and only those that may be mistakes or blunders.
    std::optional<Color> side{};
    /// White's score after each move, if already known from another engine. Then only the moves
    /// that look bad by these scores are searched.
    std::vector<Score> scores{};
    /// Receives each verdict with its ply, in the order of the game, while the review goes on. Only
    /// one thread calls it at a time.
    std::function<void(std::size_t, const MoveVerdict&)> on_verdict = [](std::size_t,
                                                                         const MoveVerdict&) {};
};

/// Reviews a game with the built-in engine. The result is deterministic, on any number of cores.
/// Returns nothing if the review was stopped.
std::optional<GameReview> review_game(const GameLine& game, const JobControl& job_control = {},
                                      NodeBudget effort = NodeBudget::study,
                                      const MovesToReview& focus = {});

/// Reviews a game with a chosen engine, which comes from `parse_analysis_engine`. Returns an error
/// if the engine fails or the review is stopped. A move that `focus` skips counts as sound, and may
/// have no lines.
Expected<GameReview> review_by(const PlayerSpec& engine, const GameLine& game,
                               const JobControl& job_control, NodeBudget effort,
                               const MovesToReview& focus = {});

/// The players' ratings from the PGN tags `WhiteElo` and `BlackElo`, with `otherwise` for a player
/// who has none.
ByColor<Rating> ratings_in(const std::vector<PgnTag>& tags, Rating otherwise);

} // namespace heatmate::coach
