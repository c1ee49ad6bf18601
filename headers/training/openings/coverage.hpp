#pragma once

#include "training/openings/forecast.hpp"
#include "training/openings/repertoire.hpp"

namespace heatmate::training {

/// A line, and the chance that a game reaches its last position, by any order of moves.
struct LikelyLine {
    GameLine line;
    double chance = 0;
};

/// How well a repertoire meets the moves that opponents are expected to play.
struct Coverage {
    /// The chance that, while the user plays the repertoire's main moves, it has an answer to each
    /// of the opponent's first moves.
    double share = 0;
    /// The same for each smaller number of moves: none, one, two and so on.
    std::vector<double> shares{};
    /// The replies that have no answer, the likeliest first.
    std::vector<LikelyLine> gaps{};
    /// The replies that have an answer although they hardly ever come, the rarest first. Those that
    /// follow such a reply are not listed again.
    std::vector<LikelyLine> rare_lines{};
    /// For each position of the repertoire, the chance of reaching it.
    std::vector<double> chances{};

    double through(std::size_t moves) const {
        return moves < shares.size() ? shares[moves] : share;
    }
};

inline constexpr int usual_coverage_moves = 6;
/// A line that comes in fewer games than this share is not worth learning.
inline constexpr double rare_chance = 0.001;

struct CoverageLimits {
    /// The number of the opponent's last move that counts, from the first of the game.
    int moves = usual_coverage_moves;
    /// Less likely positions are not followed, and count as uncovered.
    double least_chance = 1e-6;
    std::stop_token stop{};
};

/// The coverage of the games that begin with the moves of `from`.
Coverage coverage_of(const Repertoire& repertoire, ReplyForecast& forecast, const GameLine& from,
                     const CoverageLimits& limits);

/// A chance in words: "1 game in 14", or for a large one "6 games in 10".
std::string frequency_text(double chance);

} // namespace heatmate::training
