#include "bots/heatmap/king_hunt.hpp"

#include "rules/attacks.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

namespace heatmate {

namespace {

constexpr int per_square_of_room = 20;
constexpr int per_step_between_kings = 18;
constexpr int per_step_from_centre = 10;

/// Looks through the prey's king, which does not shield the squares behind it.
bool is_fenced_off(const Board& board, Square square, Color hunter) {
    if (is_attacked(board, square, hunter))
        return true;
    const Square prey = board.king_square(opposite(hunter));
    const auto step = step_towards(square, prey);
    if (!step || first_piece_along(board, square, *step) != board.at(prey))
        return false;
    const Piece* behind = first_piece_along(board, prey, *step);
    return behind != nullptr && behind->color() == hunter && slides_along(behind->kind(), *step);
}

/// The squares that the prey's king could walk to if nothing else moved.
int room_of_prey(const Board& board, Color hunter) {
    std::vector<Square> room{board.king_square(opposite(hunter))};
    BySquare<bool> seen{};
    seen[room.front()] = true;
    for (std::size_t next = 0; next < room.size(); ++next) {
        for (const Offset step : all_steps) {
            const auto square = room[next].shifted(step);
            if (square && !std::exchange(seen[*square], true) && board.at(*square) == nullptr &&
                !is_fenced_off(board, *square, hunter))
                room.push_back(*square);
        }
    }
    return static_cast<int>(room.size());
}

} // namespace

bool is_king_hunt(const Board& board) {
    const auto is_heavy = [](const Piece* piece) {
        return piece->kind() == PieceKind::rook || piece->kind() == PieceKind::queen;
    };
    const auto is_king_or_pawn = [](const Piece* piece) {
        return piece->kind() == PieceKind::king || piece->kind() == PieceKind::pawn;
    };
    const Color hunter = board.side_to_move();
    return std::ranges::any_of(board.pieces_in_play(hunter), is_heavy) &&
           std::ranges::all_of(board.pieces_in_play(opposite(hunter)), is_king_or_pawn);
}

int hunt_progress(const Board& board, Color hunter) {
    const Square prey = board.king_square(opposite(hunter));
    const Square king = board.king_square(hunter);
    const auto [files, ranks] = prey - king;
    // The hunter's king belongs on the inside, from where it pushes outwards.
    return -per_square_of_room * room_of_prey(board, hunter) -
           per_step_between_kings * (std::abs(files) + std::abs(ranks) + distance(prey, king)) -
           per_step_from_centre * distance_from_centre(king);
}

} // namespace heatmate
