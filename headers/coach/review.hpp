#pragma once

#include "coach/analyst.hpp"
#include "coach/verdict.hpp"
#include "core/setup.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::coach {

/// A whole game, judged move by move.
struct Review {
    GameLine game;
    std::string opening{};
    /// White's score in each position, the first and the last too.
    std::vector<Score> scores{};
    /// One for each move.
    std::vector<Verdict> verdicts{};
    ByColor<std::optional<double>> accuracy{};

    Color mover_of(std::size_t ply) const {
        return ply % 2 == 0 ? game.start.side_to_move : opposite(game.start.side_to_move);
    }
    GameLine line_before(std::size_t ply) const;
    int count(Color side, Judgement judgement) const;
    /// The plies of the few moves that mattered most, in the order of the game.
    std::vector<std::size_t> turning_points() const;
    /// The plies of the mistakes and blunders: of one side, or of both.
    std::vector<std::size_t> mistakes(std::optional<Color> side) const;
};

/// Told the percentage that is done, by one thread at a time.
using ReviewProgress = std::function<void(int)>;

/// The same game always gets the same review, on any number of cores. None if it was stopped.
std::optional<Review> review_game(const GameLine& game, const std::stop_token& stop = {},
                                  const ReviewProgress& on_progress = {},
                                  Effort effort = Effort::study);

} // namespace heatmate::coach
