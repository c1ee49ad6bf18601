#include "coach/themes/position_queries.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

bool has_only_pawns(const Board& board, Color side) {
    return board.pieces_in_play(side).size() ==
           pieces_of(board, {side, PieceKind::pawn}).size() + 1;
}

/// Where another piece stands, as the owner of `piece` sees it from there.
Offset offset_from(const Piece& piece, const Piece& other) {
    return other.square().seen_by(piece.color()) - piece.square().seen_by(piece.color());
}

} // namespace

bool has_queen(const Board& board, Color side) {
    return !pieces_of(board, {side, PieceKind::queen}).empty();
}

bool is_ending(const Board& board) {
    constexpr int most_points = 20;
    return std::ranges::all_of(both_colors, [&board](Color side) {
        return material_of(board, side) <= most_points && !has_queen(board, side);
    });
}

bool is_pawn_ending(const Board& board) {
    return has_only_pawns(board, Color::white) && has_only_pawns(board, Color::black);
}

bool is_king_in_the_open(const Board& board, Color side) {
    return has_queen(board, opposite(side)) &&
           board.king_square(side).seen_by(side).rank() >= Rank::third;
}

bool may_castle(const Board& board, Color side) {
    return board.had_castling_right(side, Wing::kingside, board.ply()) ||
           board.had_castling_right(side, Wing::queenside, board.ply());
}

PieceList shelter_of(const Board& board, Color side) {
    const Piece& king = *board.at(board.king_square(side));
    PieceList pawns = pieces_of(board, {side, PieceKind::pawn});
    std::erase_if(pawns, [&](const Piece* pawn) {
        const auto [files, ranks] = offset_from(king, *pawn);
        return king.square().file() == File::d || king.square().file() == File::e ||
               std::abs(files) > 1 || ranks < 0 || ranks > 2;
    });
    return pawns;
}

PieceList king_attackers_of(const Board& board, Color side) {
    PieceList pieces = board.pieces_in_play(opposite(side));
    std::erase_if(pieces, [&](const Piece* piece) {
        return piece->kind() == PieceKind::pawn || piece->kind() == PieceKind::king ||
               std::ranges::none_of(squares_around(board.king_square(side)),
                                    [&](Square square) { return attacks(board, *piece, square); });
    });
    return pieces;
}

bool is_opposition(const Board& board) {
    const auto [files, ranks] = board.king_square(Color::white) - board.king_square(Color::black);
    return is_pawn_ending(board) && (files == 0 || ranks == 0) && std::abs(files + ranks) == 2;
}

PieceList undeveloped_minors(const Board& board, Color side) {
    PieceList pieces = board.pieces_in_play(side);
    std::erase_if(pieces, [side](const Piece* piece) {
        return worth_of(*piece) != points_of(PieceKind::knight) ||
               piece->square().seen_by(side).rank() != Rank::first;
    });
    return pieces;
}

int safe_mobility_of(const Board& board, const Piece& piece) {
    MoveList moves;
    piece.add_pseudo_legal_moves(board, moves);
    return static_cast<int>(std::ranges::count_if(moves, [&](Move move) {
        const PieceList enemies = attackers_of(board, move.to, opposite(piece.color()));
        return enemies.empty() || worth_of(*enemies.front()) >= worth_of(piece);
    }));
}

bool has_no_safe_move(const Board& board, PlacedPiece piece) {
    return piece.piece.kind != PieceKind::pawn &&
           std::ranges::none_of(legal_moves_from(board, piece.square), [&](Move move) {
               const Piece* victim = board.victim_of(move);
               return exchange_gain(board_after(board, move), board.destination_of(move)) <=
                      (victim == nullptr ? 0 : worth_of(*victim));
           });
}

bool is_on_outpost(const Board& board, const Piece& piece) {
    const auto could_attack = [&](const Piece* pawn) {
        const auto [files, ranks] = offset_from(piece, *pawn);
        return ranks > 0 && std::abs(files) == 1;
    };
    const PieceList guards = attackers_of(board, piece.square(), piece.color());
    return piece.kind() == PieceKind::knight &&
           piece.square().seen_by(piece.color()).rank() >= Rank::fifth && !guards.empty() &&
           guards.front()->kind() == PieceKind::pawn &&
           std::ranges::none_of(pieces_of(board, {opposite(piece.color()), PieceKind::pawn}),
                                could_attack);
}

int pawns_on_file(const Board& board, Color side, File file) {
    return static_cast<int>(
        std::ranges::count(pieces_of(board, {side, PieceKind::pawn}), file,
                           [](const Piece* pawn) { return pawn->square().file(); }));
}

bool is_passed(const Board& board, const Piece& pawn) {
    return pawn.kind() == PieceKind::pawn &&
           std::ranges::none_of(pieces_of(board, {opposite(pawn.color()), PieceKind::pawn}),
                                [&pawn](const Piece* enemy) {
                                    const auto [files, ranks] = offset_from(pawn, *enemy);
                                    return ranks > 0 && std::abs(files) <= 1;
                                });
}

PieceList passed_pawns(const Board& board, Color side) {
    PieceList pawns = board.pieces_in_play(side);
    std::erase_if(pawns, [&](const Piece* pawn) { return !is_passed(board, *pawn); });
    return pawns;
}

const Piece* runaway_pawn(const Board& board, Color side) {
    const int head_start = board.side_to_move() == side ? 0 : 1;
    for (const Piece* pawn : passed_pawns(board, side)) {
        const Square goal = Square(pawn->square().file(), Rank::eighth).seen_by(side);
        const int steps = index_of(Rank::eighth) -
                          index_of(std::max(pawn->square().seen_by(side).rank(), Rank::third));
        if (has_only_pawns(board, opposite(side)) &&
            first_piece_along(board, pawn->square(), forward(side)) == nullptr &&
            distance(board.king_square(opposite(side)), goal) - head_start > steps)
            return pawn;
    }
    return nullptr;
}

} // namespace heatmate::coach
