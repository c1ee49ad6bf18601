#pragma once

#include "coach/coach_engine.hpp"
#include "coach/verdict.hpp"
#include "core/rating.hpp"

#include <string>

namespace heatmate::coach {

/// The user is compared with players who are rated this many points higher.
inline constexpr int stronger_by = 300;

/// Sorts the moves that humans are likely to play into the verdict's `good_moves` and `bad_moves`.
/// Does so only if the played move is an error, or a best move that is hard to find.
void survey_likely_moves(CoachEngine& coach_engine, const GameLine& game, MoveVerdict& verdict);

/// How human players would do in a position, as predicted by the human move model. Each share is
/// from 0 to 1.
struct PeerStats {
    Rating rating{};
    /// The share of players of this rating who would play the move that was played.
    double same_move_share = 0;
    /// The share of players of this rating who would make a mistake in this position.
    double mistake_share = 0;
    /// The share of players rated `stronger_by` points higher who would find a good move.
    double stronger_good_share = 0;

    /// Whether the played move is hard to find: few players choose it, and most make a mistake.
    bool is_hard_to_find() const { return same_move_share < 0.2 && mistake_share > 0.5; }
};

PeerStats peer_stats_of(const GameLine& game, const MoveVerdict& verdict, Rating rating);
/// A sentence on how common a mistake is among human players, or how rare a good move is. The
/// string is empty if there is nothing notable to say.
std::string remark_on(const MoveVerdict& verdict, const PeerStats& peers);

/// The most human-like good line: that of a master's likeliest move if it is about as good as the
/// engine's best move, and otherwise the engine's best line.
engine::Variation natural_line(CoachEngine& coach_engine, const GameLine& game);

} // namespace heatmate::coach
