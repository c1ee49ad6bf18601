#pragma once

#include "library/library.hpp"
#include "training/insights/review_cache.hpp"
#include "training/openings/repertoire.hpp"

// The coach's judgement of opening moves: the user's own, and an opponent's.
namespace heatmate::training {

struct OpeningMove {
    GameLine before;
    Move move;
    /// In how many games it was played, if it comes from games.
    std::int64_t games = 0;
};

/// The moves that lead to an opening move, followed by that move.
inline GameLine line_with(const OpeningMove& move) {
    GameLine line = move.before;
    line.moves.push_back(move.move);
    return line;
}

/// A move that is too bad for a repertoire.
struct UnsoundMove : OpeningMove {
    coach::MoveVerdict verdict;
};

/// Judges opening moves on all cores, and keeps the verdicts in the cache of reviews.
class OpeningJudge {
public:
    OpeningJudge(const DataPaths& folders, coach::NodeBudget effort, JobControl job_control);

    bool is_stopped() const { return job_control_.stop.stop_requested(); }
    /// For each move, the coach's verdict if it is unsound. Once stopped, it finds no more.
    std::vector<std::optional<coach::MoveVerdict>> faults_of(const std::vector<OpeningMove>& moves);
    std::vector<UnsoundMove> unsound_among(const std::vector<OpeningMove>& moves);

private:
    ReviewCache cache_;
    JobControl job_control_;
    std::int64_t judged_ = 0;
};

/// The user's moves in a repertoire, in the likeliest positions first.
std::vector<OpeningMove> own_moves_in(const Repertoire& repertoire,
                                      const std::vector<double>& chances);

/// The moves that `side` has played again and again in the games of a query, the commonest first.
std::vector<OpeningMove> repeated_moves(library::Library& library, const library::Query& games,
                                        Color side);

} // namespace heatmate::training
