#include "bots/heatmap/heatmaps.hpp"

#include <array>

namespace heatmate {

namespace {

/// Laid out as White sees the board, with the eighth rank on top.
using Heatmap = std::array<int, square_count>;

// clang-format off
constexpr Heatmap pawn_heat{
     0,   0,   0,   0,   0,   0,   0,   0,
    60,  64,  68,  72,  72,  68,  64,  60,
    24,  28,  38,  48,  48,  38,  28,  24,
     8,  10,  26,  44,  44,  18,  10,   8,
     4,   4,  24,  40,  42,   8,   0,   2,
     4,   6,  10,  18,  18,  -8,   4,   4,
     0,   0,   0,   0,   0,   0,   0,   0,
     0,   0,   0,   0,   0,   0,   0,   0};

constexpr Heatmap knight_heat{
   -36, -16,  -6,  -2,  -2,  -6, -16, -36,
   -14,   2,  18,  20,  20,  18,   2, -14,
    -2,  18,  32,  36,  36,  32,  18,  -2,
     2,  18,  32,  36,  36,  32,  18,   2,
    -2,  14,  28,  32,  32,  28,  14,  -2,
   -10,  10,  24,  22,  22,  28,  10, -10,
   -20,  -8,   4,  10,  10,   4,  -8, -20,
   -40, -12, -14, -10, -10, -14, -12, -40};

constexpr Heatmap bishop_heat{
    -8,  -4,  -4,  -2,  -2,  -4,  -4,  -8,
    -2,   6,   8,   8,   8,   8,   6,  -2,
     2,  10,  14,  16,  16,  14,  10,   2,
     4,  20,  18,  22,  22,  18,  20,   4,
     8,  12,  24,  22,  22,  24,  12,   8,
     0,  16,  16,  18,  18,  16,  16,   0,
     2,  20,  12,  12,  12,  12,  20,   2,
    -8,  -6, -10,  -6,  -6, -10,  -6,  -8};

constexpr Heatmap rook_heat{
    14,  14,  16,  18,  18,  16,  14,  14,
    24,  26,  28,  30,  30,  28,  26,  24,
     6,   8,  10,  12,  12,  10,   8,   6,
     0,   2,   6,  10,  10,   6,   2,   0,
    -4,   0,   4,   8,   8,   4,   0,  -4,
    -6,  -2,   4,   8,   8,   4,  -2,  -6,
    -8,  -4,   4,  10,  10,   4,  -4,  -8,
     0,  -4,  10,  18,  18,  10,  -8,   0};

constexpr Heatmap queen_heat{
    -6,  -2,   0,   2,   2,   0,  -2,  -6,
    -2,   4,   6,   6,   6,   6,   4,  -2,
    -2,   2,   6,   8,   8,   6,   2,  -2,
    -4,   2,   6,   8,   8,   6,   2,  -4,
    -2,   2,   6,   8,   8,   6,   2,  -4,
    -6,   6,   6,   8,   6,   4,   2,  -6,
   -10,  -2,  10,  10,  10,   0,  -4, -10,
   -16, -10,  -4,   4,  -4, -10, -14, -16};

constexpr Heatmap king_heat{
   -90, -90, -96, -99, -99, -96, -90, -90,
   -80, -84, -88, -92, -92, -88, -84, -80,
   -68, -72, -78, -84, -84, -78, -72, -68,
   -54, -60, -66, -74, -74, -66, -60, -54,
   -40, -46, -54, -62, -62, -54, -46, -40,
   -22, -28, -38, -48, -48, -38, -28, -22,
    12,   8, -16, -30, -30, -20,  10,  14,
    24,  42,  34, -16,   0, -12,  46,  26};
// clang-format on

constexpr ByKind<Heatmap> heatmaps{pawn_heat, knight_heat, bishop_heat,
                                   rook_heat, queen_heat,  king_heat};

constexpr std::array endgame_pawn_heat_by_rank{0, 0, 18, 40, 68, 104, 150, 0};
constexpr int endgame_king_heat_in_centre = 36;
constexpr int endgame_king_heat_per_step = 10;

/// A rook and two minor pieces, or a queen and one, no longer frighten a king into its corner.
constexpr int endgame_piece_points = 12;

int piece_points(const Board& board, Color color) {
    int points = 0;
    for (const Piece* piece : board.pieces_in_play(color))
        if (piece->kind() != PieceKind::pawn)
            points += points_of(piece->kind());
    return points;
}

} // namespace

Stage stage_of(const Board& board) {
    return piece_points(board, opposite(board.side_to_move())) <= endgame_piece_points
               ? Stage::endgame
               : Stage::middlegame;
}

int heat(ColoredPiece piece, Square square, Stage stage) {
    if (stage == Stage::endgame && piece.kind == PieceKind::pawn)
        return endgame_pawn_heat_by_rank[index_of(square.seen_by(piece.color).rank())];
    if (stage == Stage::endgame && piece.kind == PieceKind::king)
        return endgame_king_heat_in_centre -
               endgame_king_heat_per_step * distance_from_centre(square);
    return heatmaps[piece.kind][square.seen_by(opposite(piece.color)).index()];
}

} // namespace heatmate
