#include "coach/explain/defence.hpp"

#include "rules/attacks.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// Whether a tactic captures the piece that stands on a square, or aims its theme at it.
bool is_aimed_at(Board board, const Tactic& tactic, Square square) {
    const Piece* piece = board.at(square);
    if (piece == nullptr)
        return false;
    if (tactic.prey && tactic.prey->square == square)
        return true;
    if (!tactic.matches.empty() && tactic.matches.front().ply == 0 &&
        std::ranges::count(tactic.matches.front().pieces, placed(*piece)) > 0)
        return true;
    for (const Move move : tactic.line)
        board.play(move);
    return !piece->is_on_board() &&
           std::ranges::count(tactic.gain.without_trades().won, piece->kind()) > 0;
}

/// A square of the tactic that has more guards after a move than where the tactic works.
std::optional<Defence> guard_added_by(const Board& board, Move move, const Board& threatened,
                                      const Tactic& threat) {
    const Board after = board_after(board, move);
    const Color side = board.side_to_move();
    const Move second = threat.line[threat.line.size() > 2 ? 2 : 0];
    for (const Square square : {threat.line.front().to, focus_of(threatened, threat), second.to}) {
        const std::size_t guards = attackers_of(after, square, side).size();
        const bool is_own = after.at(square) != nullptr && after.at(square)->color() == side;
        if (square != move.to && !(is_own && exchange_gain(after, square) > 1) &&
            guards > attackers_of(threatened, square, side).size())
            return Defence{
                guards > attackers_of(board, square, side).size() ? Defence::Kind::guards
                                                                  : Defence::Kind::keeps_guard,
                threat.line.front(),
                is_own ? std::optional(placed(*after.at(square))) : std::nullopt, square};
    }
    return std::nullopt;
}

} // namespace

Square focus_of(const Board& board, const Tactic& tactic) {
    if (tactic.mate_in)
        return tactic.line.front().to;
    const Square last = tactic.line.back().to;
    const Piece* victim = board.at(last);
    return victim != nullptr && victim->color() != board.side_to_move() &&
                   board_along(board, tactic.line, tactic.line.size() - 1)
                       .holds(last, victim->colored_piece())
               ? last
               : tactic.line.front().to;
}

Defence defence_by(const Board& board, Move move, const Board& threatened, const Tactic& threat) {
    using enum Defence::Kind;
    const Move against = threat.line.front();
    const Board after = board_after(board, move);
    const Piece& piece = *board.at(move.from);
    const Color side = board.side_to_move();
    if (const Piece* victim = board.victim_of(move);
        victim != nullptr &&
        (std::ranges::count(threat.line, victim->square(), &Move::from) > 0 ||
         (threat.mate_in && is_aimed_at(threatened, threat, victim->square()))))
        return {takes_attacker, against, placed(*victim)};
    if (piece.kind() == PieceKind::pawn && after.at(against.to) == nullptr &&
        attacks(after, *after.at(move.to), against.to))
        return {guards, against, std::nullopt, against.to};
    if (threatened.holds(move.from, piece.colored_piece()) &&
        is_aimed_at(threatened, threat, move.from)) {
        // A piece that sells itself dearly is not saved.
        if (loses_its_piece(board, move))
            return {other, against};
        const ThemeMatch* theme = threat.key_theme();
        const bool is_behind = theme != nullptr &&
                               (theme->theme == Theme::pin || theme->theme == Theme::skewer) &&
                               theme->pieces[1] == placed(piece);
        return {is_behind ? steps_aside : moves_target, against, placed(piece)};
    }
    if (is_between(board.destination_of(move), against.from, against.to))
        return {blocks, against};
    if (const auto guard = guard_added_by(board, move, threatened, threat))
        return *guard;
    if (threat.mate_in && piece.kind() == PieceKind::pawn &&
        distance(move.from, board.king_square(side)) == 1)
        return {gives_king_room, against};
    return {other, against};
}

} // namespace heatmate::coach
