#pragma once

#include "coach/coach_engine.hpp"
#include "training/openings/forecast.hpp"
#include "training/openings/repertoire.hpp"

namespace heatmate::training {

/// A sound move that the user could add to a repertoire.
struct CandidateAnswer {
    Move move;
    /// The engine's score, for White.
    Score score;
    /// The user's own games with the move, if there are any.
    std::optional<library::ExplorerMove> played{};
    /// The chance that an opponent replies with an inaccuracy or worse, and the likeliest such
    /// reply.
    double error_chance = 0;
    std::optional<Move> usual_error{};
    /// The chance that the opponent's reply leads to a position that the repertoire already has.
    double transposing_chance = 0;
};

/// A few sound moves at the end of a line, the best first. They are taken from the engine's best
/// moves, from the moves that the user has `played`, and from those that people play.
std::vector<CandidateAnswer> candidates_at(const GameLine& line, const Repertoire& repertoire,
                                           const std::vector<library::ExplorerMove>& played,
                                           ReplyForecast& forecast, coach::CoachEngine& engine);

} // namespace heatmate::training
