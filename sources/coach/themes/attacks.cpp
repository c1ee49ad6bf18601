#include "rules/attacks.hpp"

#include "coach/themes/position_queries.hpp"
#include "coach/themes/tactical_move.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// Whether the victim of a capture that follows an even trade could as well have been taken at
/// once.
bool hangs_throughout(const TacticalMove& tactic) {
    const Color winner = tactic.start.side_to_move();
    return tactic.start.at(tactic.move.to) != nullptr &&
           material_lead(tactic.before, winner) >= material_lead(tactic.start, winner) &&
           exchange_gain(tactic.start, tactic.move.to) >=
               exchange_gain(tactic.before, tactic.move.to);
}

bool is_pawn(const Piece* piece) {
    return piece->kind() == PieceKind::pawn;
}

/// The enemy pieces that a piece attacks and could capture at a profit.
PieceList targets_of(const Board& board, const Piece& attacker) {
    PieceList targets = board.pieces_in_play(opposite(attacker.color()));
    std::erase_if(targets, [&](const Piece* target) {
        return !attacks(board, attacker, target->square()) ||
               (!threatens(board, attacker, *target) &&
                (is_in_check(board) || exchange_gain(board, target->square()) == 0));
    });
    return targets;
}

} // namespace

std::optional<ThemeMatch> hanging_piece_in(const TacticalMove& tactic) {
    const Piece* victim = tactic.before.victim_of(tactic.move);
    // What defends a pawn does not help against en passant, which lands on another square.
    if (victim == nullptr || victim->square() != tactic.move.to || is_checkmate(tactic.after))
        return std::nullopt;
    // It may be taken a move later, but it must hang from the start.
    const Ply delay = tactic.before.ply() - tactic.start.ply();
    if (delay > 2 ||
        (delay > 0 && last_victim(tactic.before) != nullptr && !hangs_throughout(tactic)) ||
        victim->square_after(tactic.start.ply()) != tactic.move.to ||
        exchange_gain(tactic.start, tactic.move.to) == 0)
        return std::nullopt;
    const int gain = worth_of(*victim) - exchange_gain(tactic.after, tactic.move.to);
    const Piece* traded = last_victim(tactic.before);
    const bool takes_back =
        traded != nullptr && traded->square_after(tactic.before.ply() - 1) == tactic.move.to;
    // In a longer line, a recapture or a pawn picked up on the way is not the theme.
    const bool is_whole_point =
        !tactic.follow_up || (!takes_back && tactic.follow_up->move.to == tactic.move.to);
    if (gain <= (is_whole_point ? 0 : takes_back ? worth_of(*traded) : 1))
        return std::nullopt;
    return tactic.found(Theme::hanging_piece, {victim, tactic.before.at(tactic.move.from)});
}

std::optional<ThemeMatch> fork_in(const TacticalMove& tactic) {
    const Piece& moved_piece = tactic.moved_piece();
    for (const auto [attacker, target] : tactic.later_captures) {
        // The fork also succeeds if the forking piece is captured at a loss.
        const bool gives_in = tactic.is_moved_piece_taken() && target == &tactic.replying_piece() &&
                              worth_of(*target) > worth_of(moved_piece);
        PieceList targets = targets_of(tactic.after, moved_piece);
        if (std::ranges::count(targets, target) == 0 ? !gives_in
                                                     : tactic.is_moved_piece_taken() && !gives_in)
            continue;
        // A second pawn counts only where a quiet move aims at nothing else.
        const bool is_for_pawns = tactic.before.victim_of(tactic.move) == nullptr &&
                                  std::ranges::all_of(targets, is_pawn);
        std::erase_if(targets, [&, caught = target](const Piece* other) {
            return other != caught && is_pawn(other) && !is_for_pawns;
        });
        const bool is_single = targets.size() == 1;
        if (targets.empty() ||
            (is_single && (is_in_check(tactic.after) || !threatens_mate(tactic.after))))
            continue;
        std::ranges::stable_sort(targets, std::greater(), &Piece::kind);
        return tactic.found(Theme::fork, targets);
    }
    return std::nullopt;
}

std::optional<ThemeMatch> trapped_piece_in(const TacticalMove& tactic) {
    for (const auto [attacker, target] : tactic.later_captures)
        if (target->kind() != PieceKind::pawn && !is_in_check(tactic.after) &&
            !pin_on(tactic.after, *target) && exchange_gain(tactic.after, target->square()) > 0 &&
            has_no_safe_move(tactic.after, placed(*target)))
            return tactic.found(Theme::trapped_piece, {target});
    return std::nullopt;
}

std::optional<ThemeMatch> intermezzo_in(const TacticalMove& tactic) {
    const Piece* lost = last_victim(tactic.before);
    if (lost == nullptr || !tactic.follow_up ||
        (!is_in_check(tactic.after) && tactic.before.victim_of(tactic.move) == nullptr))
        return std::nullopt;
    const Move retaking = tactic.follow_up->move;
    if (lost->square_after(tactic.before.ply() - 1) != retaking.to ||
        tactic.move.to == retaking.to || tactic.follow_up->answer.to == retaking.to ||
        tactic.follow_up->before.at(retaking.to) == nullptr ||
        !is_attacked(tactic.before, retaking.to, lost->color()))
        return std::nullopt;
    return tactic.found(Theme::intermezzo, {}, retaking.to);
}

std::optional<ThemeMatch> promotion_in(const TacticalMove& tactic) {
    if (!tactic.move.promotion)
        return std::nullopt;
    return tactic.found(Theme::promotion, {}, tactic.move.to);
}

} // namespace heatmate::coach
