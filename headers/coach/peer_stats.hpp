#pragma once

#include "coach/analyst.hpp"
#include "coach/verdict.hpp"
#include "core/rating.hpp"

#include <string>

namespace heatmate::coach {

/// The players to learn from are so many points stronger.
inline constexpr int step_up = 300;

/// Fills in the verdict's good and bad moves, if its move is a mistake or an unlikely best one.
void survey_likely_moves(Analyst& analyst, const GameLine& game, MoveVerdict& verdict);

/// How other people fare where a move was played, by the model of people. All are from 0 to 1.
struct PeerStats {
    Rating rating{};
    /// Of players of that rating, those who play this very move, and who make some mistake.
    double same = 0;
    double erring = 0;
    /// Those who find a good move, of somewhat stronger players and of masters.
    double stronger_finding = 0;
    double masters_finding = 0;
    /// And of players of this rating.
    double finding = 0;

    bool needs_an_engine() const { return masters_finding < 0.15; }
    /// Whether the move is one that few find, where most go wrong.
    bool finds_it_hard() const { return same < 0.2 && erring > 0.5; }
};

PeerStats peer_stats_of(const GameLine& game, const MoveVerdict& verdict, Rating rating);
/// A sentence on how common the mistake is, or how rare the good move; empty if it is neither.
std::string remark_on(const MoveVerdict& verdict, const PeerStats& peers);

/// Of the moves that are as good as the best, the one that a strong player would choose.
engine::Variation natural_line(Analyst& analyst, const GameLine& game);

} // namespace heatmate::coach
