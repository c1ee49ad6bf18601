#include "coach/themes/attack_queries.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

int worth_of(const Piece& piece) {
    return piece.kind() == PieceKind::king ? 100 : points_of(piece.kind());
}

bool attacks(const Board& board, const Piece& piece, Square square) {
    return std::ranges::count(attackers_of(board, square, piece.color()), &piece) > 0;
}

bool threatens(const Board& board, const Piece& attacker, const Piece& target) {
    return attacks(board, attacker, target.square()) &&
           (worth_of(target) > worth_of(attacker) ||
            !is_attacked(board, target.square(), target.color()));
}

const Piece* piece_behind(const Board& board, const Piece& slider, const Piece& front) {
    const auto step = step_towards(slider.square(), front.square());
    const bool is_seen = step && slides_along(slider.kind(), *step) &&
                         first_piece_along(board, slider.square(), *step) == &front;
    return is_seen ? first_piece_along(board, front.square(), *step) : nullptr;
}

std::optional<Pin> pin_on(const Board& board, const Piece& piece) {
    std::optional<Pin> pin;
    for (const Piece* slider : attackers_of(board, piece.square(), opposite(piece.color()))) {
        const Piece* behind = piece_behind(board, *slider, piece);
        if (behind != nullptr && behind->color() == piece.color() &&
            worth_of(*behind) > worth_of(pin ? *pin->shielded : piece) &&
            (worth_of(*behind) > worth_of(*slider) ||
             !is_attacked(board, behind->square(), piece.color())))
            pin = {slider, behind};
    }
    return pin;
}

const Piece* last_victim(const Board& board) {
    for (const auto& piece : board.pieces(board.side_to_move()))
        if (board.ply() > 0 && !piece->is_on_board() && piece->last_change() == board.ply())
            return piece.get();
    return nullptr;
}

bool is_recapture(const Board& board, Move move) {
    const Piece* victim = board.victim_of(move);
    return victim != nullptr && victim->last_change() == board.ply() &&
           last_victim(board) != nullptr;
}

PieceList checkers_on(const Board& board) {
    return attackers_of(board, board.king_square(board.side_to_move()),
                        opposite(board.side_to_move()));
}

bool threatens_mate(Board board) {
    board.pass();
    return std::ranges::any_of(legal_moves(board), [&board](Move move) {
        board.play(move);
        const bool mates = is_checkmate(board);
        board.undo();
        return mates;
    });
}

std::vector<Square> squares_around(Square square) {
    std::vector<Square> squares;
    for (const Offset step : all_steps)
        if (const auto next = square.shifted(step))
            squares.push_back(*next);
    return squares;
}

PieceList pieces_of(const Board& board, ColoredPiece wanted) {
    PieceList pieces = board.pieces_in_play(wanted.color);
    std::erase_if(pieces, [wanted](const Piece* piece) { return piece->kind() != wanted.kind; });
    return pieces;
}

PieceList hanging_pieces(const Board& board) {
    PieceList pieces = board.pieces_in_play(opposite(board.side_to_move()));
    std::erase_if(pieces,
                  [&](const Piece* piece) { return exchange_gain(board, piece->square()) <= 0; });
    std::ranges::stable_sort(pieces, std::greater(), &Piece::kind);
    return pieces;
}

std::vector<PlacedPiece> placed(const PieceList& pieces) {
    std::vector<PlacedPiece> values;
    for (const Piece* piece : pieces)
        values.push_back(placed(*piece));
    return values;
}

} // namespace heatmate::coach
