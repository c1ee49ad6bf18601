#include "rules/position_key.hpp"

#include "core/random.hpp"
#include "rules/legality.hpp"

#include <utility>

namespace heatmate {

namespace {

/// The parts of a position that are hashed besides the twelve kinds of coloured piece.
enum class KeyFeature : std::uint8_t { castling_rook = 12, en_passant, black_to_move };

std::uint64_t zobrist_key(int what, Square square) {
    return mix_bits(1 + what * square_count + square.index());
}

std::uint64_t zobrist_key(const Piece& piece) {
    return zobrist_key(2 * index_of(piece.kind()) + index_of(piece.color()), piece.square());
}

std::uint64_t key_of_pieces(const Board& board) {
    std::uint64_t key = 0;
    for (const Color color : both_colors)
        for (const auto& piece : board.pieces(color))
            key ^= piece->is_on_board() ? zobrist_key(*piece) : 0;
    return key;
}

std::uint64_t key_of_rights(const Board& board) {
    std::uint64_t key = 0;
    for (const Color color : both_colors)
        for (const Wing wing : both_wings)
            if (board.had_castling_right(color, wing, board.ply()))
                key ^= zobrist_key(index_of(KeyFeature::castling_rook),
                                   board.castling(color, wing).rook.from);
    return key;
}

std::uint64_t key_of_turn(const Board& board, std::optional<Square> en_passant) {
    return (en_passant ? zobrist_key(index_of(KeyFeature::en_passant), *en_passant) : 0) ^
           (board.side_to_move() == Color::black
                ? zobrist_key(index_of(KeyFeature::black_to_move), "a1"_sq)
                : 0);
}

std::uint64_t key_of_turn(const Board& board) {
    return key_of_turn(board, legal_en_passant_square(board, board.ply()));
}

} // namespace

PositionKey key_of(const Board& board) {
    return PositionKey{key_of_pieces(board) ^ key_of_rights(board) ^ key_of_turn(board)};
}

BoardWithHashKey::BoardWithHashKey(Board board)
    : board_(std::move(board)), pieces_(key_of_pieces(board_)), rights_(key_of_rights(board_)),
      turn_(key_of_turn(board_)) {}

void BoardWithHashKey::play(Move move) {
    const Piece& mover = *board_.at(move.from);
    const Piece* victim = board_.victim_of(move);
    const bool castles = board_.castling_wing(move).has_value();
    pieces_ ^= zobrist_key(mover) ^ (victim != nullptr ? zobrist_key(*victim) : 0);
    board_.play(move);
    pieces_ = castles ? key_of_pieces(board_) : pieces_ ^ zobrist_key(*board_.at(move.to));
    const bool may_lose_right = mover.kind() == PieceKind::king ||
                                mover.kind() == PieceKind::rook ||
                                (victim != nullptr && victim->kind() == PieceKind::rook);
    if (rights_ != 0 && may_lose_right)
        rights_ = key_of_rights(board_);
    turn_ = mover.double_stepped_on(board_.ply()) ? key_of_turn(board_)
                                                  : key_of_turn(board_, std::nullopt);
}

} // namespace heatmate
