#include "rules/legality.hpp"

#include "rules/attacks.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace heatmate {

namespace {

constexpr std::size_t usual_move_count = 64;

void add_legal_moves(const Board& board, const LegalityFilter& filter, const Piece& piece,
                     MoveList& moves) {
    const std::size_t first = moves.size();
    piece.add_pseudo_legal_moves(board, moves);
    filter.keep_legal(piece, moves, first);
}

MoveList empty_move_list() {
    MoveList moves;
    moves.reserve(usual_move_count);
    return moves;
}

} // namespace

LegalityFilter::LegalityFilter(const Board& board)
    : board_(board), enemy_(opposite(board.side_to_move())),
      king_(board.king_square(board.side_to_move())) {
    for (const auto& enemy : board.pieces(enemy_))
        if (enemy->is_on_board() && could_be_in_reach(*enemy, king_))
            look_towards(*enemy);
}

/// The enemy gives check if nothing stands between, and pins a lone defender that does.
void LegalityFilter::look_towards(const Piece& enemy) {
    const auto step = step_towards(king_, enemy.square());
    const Piece* nearest = step ? first_piece_along(board_, king_, *step) : &enemy;
    if (nearest == &enemy) {
        if (!step || attacks_back(enemy, king_, *step))
            checkers_.push_back(&enemy);
    } else if (nearest->color() != enemy_ && slides_along(enemy.kind(), *step) &&
               first_piece_along(board_, nearest->square(), *step) == &enemy) {
        pins_.push_back({nearest, &enemy});
    }
}

const Piece* LegalityFilter::pinner_of(Square square) const {
    for (const Pin& pin : pins_)
        if (pin.pinned->square() == square)
            return pin.pinner;
    return nullptr;
}

std::optional<Objection> LegalityFilter::objection_to(Move move) const {
    if (move.from == king_)
        return objection_to_king_move(move);
    const Piece* pinner = pinner_of(move.from);
    if (pinner != nullptr && step_towards(king_, move.from) != step_towards(king_, move.to))
        return Objection{Objection::Kind::pinned, pinner, king_};
    const Piece* victim = board_.victim_of(move);
    for (const Piece* checker : checkers_)
        if (checker != victim && !is_between(move.to, king_, checker->square()))
            return Objection{Objection::Kind::ignores_check, checker, king_};
    if (victim != nullptr && victim->square() != move.to)
        return objection_to_en_passant(move, *victim);
    return std::nullopt;
}

const Piece* LegalityFilter::attacker_once_king_is_on(Square square) const {
    // The king cannot hide in its own shadow: the line of a check goes on once it has left.
    for (const Piece* checker : checkers_)
        if (checker->kind() != PieceKind::pawn && is_between(king_, checker->square(), square))
            return checker;
    return first_attacker(board_, square, enemy_);
}

std::optional<Objection> LegalityFilter::objection_to_king_move(Move move) const {
    if (const auto wing = board_.castling_wing(move))
        return objection_to_castling(board_.castling(opposite(enemy_), *wing));
    if (const Piece* attacker = attacker_once_king_is_on(move.to))
        return Objection{Objection::Kind::steps_into_check, attacker, move.to};
    return std::nullopt;
}

std::optional<Objection> LegalityFilter::objection_to_castling(const Castling& castling) const {
    if (!checkers_.empty())
        return Objection{Objection::Kind::castles_out_of_check, checkers_.front(), king_};
    const int step = castling.king.to > king_ ? 1 : -1;
    for (Square square = king_; square != castling.king.to;) {
        square = Square(square.index() + step);
        if (const Piece* attacker = first_attacker(board_, square, enemy_))
            return Objection{Objection::Kind::castles_through_attack, attacker, square};
    }
    // In Chess960 the rook may be all that shields the king along the rank.
    if (const Piece* pinner = pinner_of(castling.rook.from))
        return Objection{Objection::Kind::steps_into_check, pinner, castling.king.to};
    return std::nullopt;
}

/// En passant empties two squares at once, which can open a line that no single pin describes.
std::optional<Objection> LegalityFilter::objection_to_en_passant(Move move,
                                                                 const Piece& victim) const {
    const auto step = step_towards(king_, victim.square());
    if (!step)
        return std::nullopt;
    const Piece* piece = first_piece_along(board_, king_, *step);
    while (piece != nullptr && (piece == &victim || piece->square() == move.from))
        piece = first_piece_along(board_, piece->square(), *step);
    if (piece == nullptr || piece->color() != enemy_ || !slides_along(piece->kind(), *step) ||
        is_between(move.to, king_, piece->square()))
        return std::nullopt;
    return Objection{Objection::Kind::en_passant_exposes_king, piece, king_};
}

void LegalityFilter::keep_legal(const Piece& piece, MoveList& moves, std::size_t first) const {
    const bool may_go_en_passant = piece.kind() == PieceKind::pawn &&
                                   piece.square().seen_by(piece.color()).rank() == Rank::fifth;
    const bool is_free = checkers_.empty() && piece.kind() != PieceKind::king &&
                         !may_go_en_passant && pinner_of(piece.square()) == nullptr;
    if (is_free)
        return;
    const auto own = moves.begin() + static_cast<std::ptrdiff_t>(first);
    moves.erase(std::remove_if(own, moves.end(), [this](Move move) { return !allows(move); }),
                moves.end());
}

MoveList legal_moves(const Board& board) {
    const LegalityFilter filter(board);
    MoveList moves = empty_move_list();
    for (const auto& piece : board.pieces(board.side_to_move()))
        if (piece->is_on_board())
            add_legal_moves(board, filter, *piece, moves);
    return moves;
}

MoveList legal_moves_from(const Board& board, Square square) {
    MoveList moves = empty_move_list();
    const Piece* piece = board.at(square);
    if (piece != nullptr && piece->color() == board.side_to_move())
        add_legal_moves(board, LegalityFilter(board), *piece, moves);
    return moves;
}

MoveList legal_moves_to(const Board& board, PieceKind kind, Square to) {
    MoveList moves = empty_move_list();
    for (const auto& piece : board.pieces(board.side_to_move()))
        if (piece->kind() == kind && piece->is_on_board() && could_be_in_reach(*piece, to))
            piece->add_pseudo_legal_moves(board, moves);
    const LegalityFilter filter(board);
    std::erase_if(moves, [&](Move move) { return move.to != to || !filter.allows(move); });
    return moves;
}

bool has_legal_move(const Board& board) {
    const LegalityFilter filter(board);
    MoveList moves = empty_move_list();
    return std::ranges::any_of(board.pieces(board.side_to_move()), [&](const auto& piece) {
        if (piece->is_on_board())
            add_legal_moves(board, filter, *piece, moves);
        return !moves.empty();
    });
}

bool is_legal(const Board& board, Move move) {
    return std::ranges::count(legal_moves_from(board, move.from), move) > 0;
}

std::optional<Square> legal_en_passant_square(const Board& board, Ply ply) {
    const Color side = board.side_to_move();
    for (const auto& pawn : board.pieces(opposite(side))) {
        if (!pawn->double_stepped_on(ply) || pawn->last_change() != ply)
            continue;
        const Square target = *pawn->square().shifted(forward(side));
        for (const int files : {-1, 1}) {
            const auto from = pawn->square().shifted({files, 0});
            if (from && board.holds(*from, {side, PieceKind::pawn}) &&
                LegalityFilter(board).allows({*from, target}))
                return target;
        }
    }
    return std::nullopt;
}

} // namespace heatmate
