#include "coach/themes/tactical_move.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// Whether the follow-up captures, promotes or mates, other than by recapturing or taking the piece
/// that replied.
bool follow_up_wins(const TacticalMove& tactic) {
    if (!tactic.follow_up || tactic.follow_up->move.to == tactic.follow_up->answer.to ||
        tactic.follow_up->move.to == tactic.move.to)
        return false;
    const auto& [answer, before, move, after] = *tactic.follow_up;
    return before.victim_of(move) != nullptr || move.promotion || is_checkmate(after);
}

/// Whether a piece guards the follow-up's target square, also from behind a promoting pawn.
bool guards(const Board& board, const Piece& piece, Move follow_up) {
    return attacks(board, piece, follow_up.to) ||
           (follow_up.promotion && attacks(board, piece, follow_up.from) &&
            piece.kind() != PieceKind::king &&
            is_between(follow_up.from, piece.square(), follow_up.to));
}

/// Whether the follow-up's target square has no defender left, or now has too few.
bool lacks_defenders(const TacticalMove& tactic) {
    const auto& [answer, before, move, after] = *tactic.follow_up;
    return !is_attacked(after, move.to, after.side_to_move()) ||
           (before.at(move.to) != nullptr && tactic.before.at(move.to) != nullptr &&
            exchange_gain(tactic.before, move.to) == 0 && exchange_gain(before, move.to) > 0);
}

} // namespace

std::optional<ThemeMatch> capturing_defender_in(const TacticalMove& tactic) {
    const Piece* defender = tactic.before.victim_of(tactic.move);
    if (defender == nullptr || !follow_up_wins(tactic) ||
        !guards(tactic.before, *defender, tactic.follow_up->move) || !lacks_defenders(tactic))
        return std::nullopt;
    return tactic.found(Theme::capturing_defender, {defender}, tactic.follow_up->move.to);
}

std::optional<ThemeMatch> deflection_in(const TacticalMove& tactic) {
    if (!follow_up_wins(tactic) || (!tactic.is_moved_piece_taken() && !is_in_check(tactic.after)))
        return std::nullopt;
    const auto& [answer, before, move, after] = *tactic.follow_up;
    const Piece& defender = tactic.replying_piece();
    const Piece* gone = after.at(tactic.after.destination_of(answer));
    const bool shields = move.from != tactic.move.to &&
                         is_between(answer.from, move.from, move.to) &&
                         before.at(move.to) != nullptr && exchange_gain(before, move.to) > 0;
    if (gone == nullptr || (!shields && !guards(tactic.after, defender, move)) ||
        attacks(after, *gone, move.to))
        return std::nullopt;
    return tactic.found(Theme::deflection, {&defender}, move.to);
}

std::optional<ThemeMatch> attraction_in(const TacticalMove& tactic) {
    if (!tactic.is_moved_piece_taken() || tactic.replying_piece().kind() < PieceKind::rook)
        return std::nullopt;
    const auto& [answer, before, move, after] = *tactic.follow_up;
    const Piece& lured = tactic.replying_piece();
    // A check that merely comes with a capture is not what the king was lured for.
    const bool check_matters = before.victim_of(move) == nullptr || is_checkmate(after) ||
                               tactic.later_captures.size() > 1;
    const bool pays =
        lured.kind() == PieceKind::king
            ? check_matters
            : std::ranges::count(tactic.later_captures, &lured, &LaterCapture::target) > 0;
    if (!pays || move.to == answer.to ||
        !attacks(after, *after.at(before.destination_of(move)), answer.to))
        return std::nullopt;
    return tactic.found(Theme::attraction, {&lured}, answer.to);
}

} // namespace heatmate::coach
