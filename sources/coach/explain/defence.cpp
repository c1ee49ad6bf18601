#include "coach/explain/defence.hpp"

#include "rules/attacks.hpp"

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

} // namespace

Square focus_of(const Board& board, const Tactic& tactic) {
    if (tactic.mate_in)
        return tactic.line.front().to;
    const Square last = tactic.line.back().to;
    const Piece* victim = board.at(last);
    return victim != nullptr && victim->color() != board.side_to_move() &&
                   board_along(board, tactic.line, tactic.line.size() - 1)
                       .holds(last, victim->man())
               ? last
               : tactic.line.front().to;
}

Defence defence_by(const Board& board, Move move, const Board& threatened, const Tactic& threat) {
    using enum Defence::Kind;
    const Move against = threat.line.front();
    const Board after = board_after(board, move);
    const Piece& piece = *board.at(move.from);
    const Color side = piece.color();
    if (const Piece* victim = board.victim_of(move);
        victim != nullptr &&
        (std::ranges::count(threat.line, victim->square(), &Move::from) > 0 ||
         (threat.mate_in && is_aimed_at(threatened, threat, victim->square()))))
        return {takes_attacker, against, placed(*victim)};
    if (threatened.holds(move.from, piece.man()) && is_aimed_at(threatened, threat, move.from)) {
        const ThemeMatch* theme = threat.key_theme();
        const bool is_behind = theme != nullptr &&
                               (theme->theme == Theme::pin || theme->theme == Theme::skewer) &&
                               theme->pieces[1] == placed(piece);
        return {is_behind ? steps_aside : moves_target, against, placed(piece)};
    }
    if (is_between(board.destination_of(move), against.from, against.to))
        return {blocks, against};
    for (const Square square :
         {against.to, focus_of(threatened, threat),
          threat.line[std::min<std::size_t>(2, (threat.line.size() - 1) & ~std::size_t{1})].to}) {
        const std::size_t guards_now = attackers_of(after, square, side).size();
        const bool is_own = after.at(square) != nullptr && after.at(square)->color() == side;
        if (square != move.to && guards_now > attackers_of(threatened, square, side).size())
            return {guards_now > attackers_of(board, square, side).size() ? guards : keeps_guard,
                    against, is_own ? std::optional(placed(*after.at(square))) : std::nullopt,
                    square};
    }
    if (threat.mate_in && piece.kind() == PieceKind::pawn &&
        distance(move.from, board.king_square(side)) == 1)
        return {gives_king_room, against};
    return {other, against};
}

} // namespace heatmate::coach
