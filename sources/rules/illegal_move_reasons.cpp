#include "rules/illegal_move_reasons.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/pieces/king.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

namespace {

MoveList pseudo_legal_moves(const Board& board, const Piece& piece) {
    MoveList moves;
    piece.add_pseudo_legal_moves(board, moves);
    return moves;
}

bool reaches(const Board& board, const Piece& piece, Square to) {
    return std::ranges::count(pseudo_legal_moves(board, piece), to, &Move::to) > 0;
}

std::string worded(const Objection& objection, const Piece& mover) {
    const std::string enemy = describe(*objection.enemy);
    const std::string square = name_of(objection.square);
    switch (objection.kind) {
    case Objection::Kind::ignores_check:
        return "your king is in check from " + enemy + ", and that move does not stop it";
    case Objection::Kind::pinned: return describe(mover) + " is pinned to your king by " + enemy;
    case Objection::Kind::steps_into_check:
        return "your king would be in check on " + square + " from " + enemy;
    case Objection::Kind::castles_out_of_check:
        return "you cannot castle: your king is in check from " + enemy;
    case Objection::Kind::castles_through_attack:
        return "you cannot castle: " + square + " is attacked by " + enemy;
    case Objection::Kind::en_passant_exposes_king: break;
    }
    return "taking en passant would expose your king to " + enemy;
}

bool is_pawn_advance(const Piece& pawn, Square to) {
    const Square from = pawn.square().seen_by(pawn.color());
    const Offset way = to.seen_by(pawn.color()) - from;
    return way == Offset{0, 1} || (way == Offset{0, 2} && from.rank() == Rank::second);
}

/// The piece that stops a move which would be fine on an empty board.
const Piece* blocker_of(const Board& board, const Piece& piece, Square to) {
    const auto step = step_towards(piece.square(), to);
    const bool is_pawn = piece.kind() == PieceKind::pawn;
    if (!step || !(is_pawn ? is_pawn_advance(piece, to) : slides_along(piece.kind(), *step)))
        return nullptr;
    return first_piece_along(board, piece.square(), *step);
}

std::string why_pawn_cannot_capture(const Board& board, const Piece& pawn, Square to) {
    const Square beside(to.file(), pawn.square().rank());
    const bool looks_like_en_passant =
        to.seen_by(pawn.color()).rank() == Rank::sixth &&
        board.holds(beside, {opposite(pawn.color()), PieceKind::pawn});
    if (looks_like_en_passant)
        return "the pawn on " + name_of(beside) +
               " can be taken en passant only straight after its double step";
    return "a pawn moves diagonally only to capture, and there is nothing on " + name_of(to);
}

std::string why_out_of_reach(const Board& board, const Piece& piece, Square to) {
    if (board.at(to) != nullptr && board.at(to)->color() == piece.color())
        return "your own " + name_of(board.at(to)->kind()) + " stands on " + name_of(to);
    if (const Piece* blocker = blocker_of(board, piece, to))
        return describe(piece) + " is blocked by " + describe(*blocker);
    const Offset way = to - piece.square();
    if (piece.kind() == PieceKind::pawn && std::abs(way.files) == 1 &&
        way.ranks == forward(piece.color()).ranks)
        return why_pawn_cannot_capture(board, piece, to);
    return describe(piece) + " cannot reach " + name_of(to) + ": " +
           std::string(piece.how_it_moves());
}

std::optional<std::string> why_not_yours(const Board& board, Square square) {
    const Piece* piece = board.at(square);
    if (piece == nullptr)
        return "there is no piece on " + name_of(square);
    if (piece->color() != board.side_to_move())
        return describe(*piece) + " is " + name_of(piece->color()) + "'s, and " +
               name_of(board.side_to_move()) + " is to move";
    return std::nullopt;
}

std::string why_right_is_lost(const Board& board, Square home) {
    const Color side = board.side_to_move();
    if (board.pieces(side).front()->history().size() > 1)
        return "your king has already moved";
    if (!board.holds(home, {side, PieceKind::rook}))
        return "you have no rook on " + name_of(home);
    if (board.at(home)->last_change() > 0)
        return describe(*board.at(home)) + " has already moved";
    return "that right was lost before this position was set up";
}

} // namespace

std::string why_illegal(const Board& board, Move move) {
    if (auto reason = why_not_yours(board, move.from))
        return *reason;
    const Piece& piece = *board.at(move.from);
    if (move.from == move.to)
        return describe(piece) + " must go to another square";
    if (const auto wing = board.castling_wing(move))
        return why_cannot_castle(board, *wing);
    if (!reaches(board, piece, move.to))
        return why_out_of_reach(board, piece, move.to);
    if (const auto objection = LegalityFilter(board).objection_to(move))
        return worded(*objection, piece);
    if (is_legal(board, {move.from, move.to}))
        return "only a pawn that reaches the last rank is promoted";
    return "a pawn is promoted to a queen, a rook, a bishop or a knight";
}

std::string why_none_can_reach(const Board& board, ColoredPiece named,
                               const std::vector<const Piece*>& pieces, Square to) {
    for (const Piece* piece : pieces)
        if (reaches(board, *piece, to))
            return why_illegal(board, {piece->square(), to});
    for (const Piece* piece : pieces)
        if (pieces.size() == 1 || blocker_of(board, *piece, to) != nullptr ||
            (board.at(to) != nullptr && board.at(to)->color() == named.color))
            return why_illegal(board, {piece->square(), to});
    return "no " + name_of(named) + " reaches " + name_of(to);
}

std::string why_cannot_castle(const Board& board, Wing wing) {
    const Color side = board.side_to_move();
    const Castling castling = board.castling(side, wing);
    const Move move = castling.move_in(board.variant());
    if (!board.had_castling_right(side, wing, board.ply()))
        return "you cannot castle: " + why_right_is_lost(board, castling.rook.from);
    if (const Piece* blocker = in_the_way_of(board, castling))
        return "you cannot castle: " + describe(*blocker) + " is in the way";
    if (const auto objection = LegalityFilter(board).objection_to(move))
        return worded(*objection, *board.at(move.from));
    return std::string("a king moves one square; castling is written ") +
           (wing == Wing::kingside ? "O-O" : "O-O-O");
}

std::string why_cannot_move(const Board& board, Square square) {
    if (auto reason = why_not_yours(board, square))
        return *reason;
    const Piece& piece = *board.at(square);
    const MoveList moves = pseudo_legal_moves(board, piece);
    if (moves.empty())
        return describe(piece) + " is blocked";
    if (piece.kind() == PieceKind::king)
        return "your king has no safe square";
    const Objection objection = *LegalityFilter(board).objection_to(moves.front());
    if (objection.kind == Objection::Kind::ignores_check)
        return describe(piece) + " cannot stop the check from " + describe(*objection.enemy);
    return worded(objection, piece);
}

} // namespace heatmate
