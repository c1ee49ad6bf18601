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
    ThemeMatch found(Theme theme, const PieceList& pieces,
                     std::optional<Square> square = {}) const {
        return {theme, static_cast<std::size_t>(before.ply() - start.ply()), placed(pieces),
                square};
    }
};

// The theme detectors. Each returns a match if the move shows its tactical theme. The comments list
// the match's pieces.

/// The victim and its captor.
std::optional<ThemeMatch> hanging_piece_in(const TacticalMove& tactic);
/// The targets. If there is only one, the other threat is mate.
std::optional<ThemeMatch> fork_in(const TacticalMove& tactic);
/// The trapped piece.
std::optional<ThemeMatch> trapped_piece_in(const TacticalMove& tactic);
/// No pieces. The square is that of the recapture, or of the promotion.
std::optional<ThemeMatch> intermezzo_in(const TacticalMove& tactic);
std::optional<ThemeMatch> promotion_in(const TacticalMove& tactic);

/// The pinned piece, the one behind it, and the pinner. A pinned defender has the square too.
std::optional<ThemeMatch> pinned_prey_in(const TacticalMove& tactic);
std::optional<ThemeMatch> pinned_defender_in(const TacticalMove& tactic);
/// The piece in front, and the one behind it.
std::optional<ThemeMatch> skewer_in(const TacticalMove& tactic);
/// The piece that is uncovered, and its target.
std::optional<ThemeMatch> discovered_attack_in(const TacticalMove& tactic);
/// The two checkers.
std::optional<ThemeMatch> double_check_in(const TacticalMove& tactic);

/// The defender, with the square that it guarded.
std::optional<ThemeMatch> capturing_defender_in(const TacticalMove& tactic);
std::optional<ThemeMatch> deflection_in(const TacticalMove& tactic);
/// The piece that is lured, with the square that it goes to.
std::optional<ThemeMatch> attraction_in(const TacticalMove& tactic);

/// Checkmate, by its pattern if it has one: the king, the checker, and those that help it.
std::optional<ThemeMatch> mate_in(const TacticalMove& tactic);

} // namespace heatmate::coach
