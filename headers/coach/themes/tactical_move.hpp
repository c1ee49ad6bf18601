#pragma once

#include "coach/themes/attack_queries.hpp"
#include "coach/themes/combination.hpp"

#include <optional>

namespace heatmate::coach {

/// A capture that follows a tactical move later in the line. Both pieces belong to the board just
/// after the tactical move.
struct LaterCapture {
    const Piece* attacker;
    const Piece* target;
};

/// One move by the winning side in a combination, with the positions around it and its follow-up.
/// The theme detectors take it as input.
struct TacticalMove {
    /// The position in which the combination begins.
    const Board& start;
    const Board& before;
    Move move;
    const Board& after;
    /// The captures among the winning side's next two moves.
    std::vector<LaterCapture> later_captures{};

    /// The defender's reply to a tactical move, and the winning side's next move.
    struct TacticalContinuation {
        Move answer;
        const Board& before;
        Move move;
        const Board& after;
    };
    /// The next two plies of the combination. The combination's last move has none.
    std::optional<TacticalContinuation> follow_up{};

    const Piece& moved_piece() const { return *after.at(before.destination_of(move)); }
    /// The defender's piece that replies to the tactical move, on its square before the reply.
    /// `follow_up` must be set.
    const Piece& replying_piece() const { return *after.at(follow_up->answer.from); }
    bool is_moved_piece_taken() const {
        return follow_up && follow_up->answer.to == moved_piece().square();
    }
    /// Builds a `ThemeMatch` for this move. The pieces may belong to any board of the combination.
    ThemeMatch found(Theme theme, std::string name, std::string how, const PieceList& pieces) const;
    /// Builds a `ThemeMatch` named after the piece that is won, which is the first of `pieces`: "a
    /// pin that wins the queen on e6".
    ThemeMatch won_by(Theme theme, std::string how, const PieceList& pieces) const;
};

// The theme detectors. Each returns a match if the move shows its tactical theme.

std::optional<ThemeMatch> hanging_piece_in(const TacticalMove& tactic);
std::optional<ThemeMatch> fork_in(const TacticalMove& tactic);
std::optional<ThemeMatch> trapped_piece_in(const TacticalMove& tactic);
std::optional<ThemeMatch> intermezzo_in(const TacticalMove& tactic);
std::optional<ThemeMatch> promotion_in(const TacticalMove& tactic);

std::optional<ThemeMatch> pinned_prey_in(const TacticalMove& tactic);
std::optional<ThemeMatch> pinned_defender_in(const TacticalMove& tactic);
std::optional<ThemeMatch> skewer_in(const TacticalMove& tactic);
std::optional<ThemeMatch> discovered_attack_in(const TacticalMove& tactic);
std::optional<ThemeMatch> double_check_in(const TacticalMove& tactic);

std::optional<ThemeMatch> capturing_defender_in(const TacticalMove& tactic);
std::optional<ThemeMatch> deflection_in(const TacticalMove& tactic);
std::optional<ThemeMatch> attraction_in(const TacticalMove& tactic);

/// Detects checkmate, and names its pattern, such as a back-rank mate, if it has one.
std::optional<ThemeMatch> mate_in(const TacticalMove& tactic);

} // namespace heatmate::coach
