#include "coach/themes/weaknesses.hpp"
#include "core/text.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

bool has_queen(const Board& board, Color side) {
    return !pieces_of(board, {side, PieceKind::queen}).empty();
}

bool is_king_in_the_middle(const Board& board, Color side) {
    const Square square = board.king_square(side).seen_by(side);
    return square.file() >= File::d && square.file() <= File::f && square.rank() <= Rank::second;
}

bool may_castle(const Board& board, Color side) {
    return board.had_castling_right(side, Wing::kingside, board.ply()) ||
           board.had_castling_right(side, Wing::queenside, board.ply());
}

/// The pawns one or two steps in front of the king, on its file and those beside it.
std::size_t shelter_of(const Board& board, Color side) {
    return std::ranges::count_if(pieces_of(board, {side, PieceKind::pawn}), [&](const Piece* pawn) {
        const auto [files, ranks] =
            pawn->square().seen_by(side) - board.king_square(side).seen_by(side);
        return files >= -1 && files <= 1 && ranks >= 0 && ranks <= 2;
    });
}

/// The enemy's pieces that attack a square beside the king.
PieceList king_attackers_of(const Board& board, Color side) {
    PieceList pieces = board.pieces_in_play(opposite(side));
    std::erase_if(pieces, [&](const Piece* piece) {
        return piece->kind() == PieceKind::pawn || piece->kind() == PieceKind::king ||
               std::ranges::none_of(squares_around(board.king_square(side)),
                                    [&](Square square) { return attacks(board, *piece, square); });
    });
    return pieces;
}

/// How many squares a piece has on which no cheaper one could take it.
int safe_mobility_of(const Board& board, const Piece& piece) {
    MoveList moves;
    piece.add_pseudo_legal_moves(board, moves);
    return static_cast<int>(std::ranges::count_if(moves, [&](Move move) {
        const PieceList enemies = attackers_of(board, move.to, opposite(piece.color()));
        return enemies.empty() || worth_of(*enemies.front()) >= worth_of(piece);
    }));
}

/// A rook on the seventh rank, or a knight in the other half that no pawn can ever drive away.
bool is_intruder(const Board& board, const Piece& piece) {
    const Square square = piece.square().seen_by(piece.color());
    if (piece.kind() == PieceKind::rook)
        return square.rank() == Rank::seventh;
    const auto could_attack = [&](const Piece* pawn) {
        const auto [files, ranks] = pawn->square().seen_by(piece.color()) - square;
        return ranks > 0 && (files == 1 || files == -1);
    };
    return piece.kind() == PieceKind::knight && square.rank() >= Rank::fifth &&
           square.rank() <= Rank::sixth &&
           std::ranges::none_of(pieces_of(board, {opposite(piece.color()), PieceKind::pawn}),
                                could_attack);
}

const Piece* intruder_on(const Board& board, Color side) {
    for (const Piece* piece : board.pieces_in_play(opposite(side)))
        if (is_intruder(board, *piece))
            return piece;
    return nullptr;
}

bool is_trade(const PositionsToCompare& positions) {
    return std::ranges::all_of(both_colors, [&positions](Color side) {
        return material_of(positions.worse, side) < material_of(positions.better, side);
    });
}

bool is_even_trade(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    return is_trade(positions) && material_lead(worse, side) == material_lead(better, side);
}

std::string whose(const Piece& piece) {
    return name_of(piece.color()) + "'s " + name_of(piece.kind()) + " on " +
           name_of(piece.square());
}

} // namespace

bool is_king_in_the_open(const Board& board, Color side) {
    return has_queen(board, opposite(side)) &&
           board.king_square(side).seen_by(side).rank() >= Rank::third;
}

bool is_ending(const Board& board) {
    constexpr int most_points = 20;
    return std::ranges::all_of(both_colors, [&board](Color side) {
        return material_of(board, side) <= most_points && !has_queen(board, side);
    });
}

PieceList undeveloped_minors(const Board& board, Color side) {
    PieceList pieces = board.pieces_in_play(side);
    std::erase_if(pieces, [side](const Piece* piece) {
        return worth_of(*piece) != points_of(PieceKind::knight) ||
               piece->square().seen_by(side).rank() != Rank::first;
    });
    return pieces;
}

std::optional<PositionalWeakness> attacked_king(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    const PieceList enemies = king_attackers_of(worse, side);
    if (enemies.size() <= std::max<std::size_t>(king_attackers_of(better, side).size(), 1))
        return std::nullopt;
    return PositionalWeakness{the(enemies) + " bear down on " + name_of(side) + "'s king", enemies};
}

std::optional<PositionalWeakness> unsafe_king(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    const Piece& king = *worse.at(worse.king_square(side));
    if (is_king_in_the_open(worse, side) && !is_king_in_the_open(better, side))
        return PositionalWeakness{whose(king) + " is out in the open", {&king}};
    if (auto siege = attacked_king(positions))
        return siege;
    if (!has_queen(worse, opposite(side)))
        return std::nullopt;
    if (is_king_in_the_middle(worse, side) && !may_castle(worse, side) && may_castle(better, side))
        return PositionalWeakness{name_of(side) + " can no longer castle", {&king}};
    if (is_king_in_the_middle(worse, side) && !is_king_in_the_middle(better, side))
        return PositionalWeakness{whose(king) + " is still in the middle", {&king}};
    if (const std::size_t pawns = shelter_of(worse, side);
        pawns < shelter_of(better, side) &&
        (pawns < 2 || (pawns == 2 && !king_attackers_of(worse, side).empty())))
        return PositionalWeakness{
            whose(king) + " has " +
                (pawns == 0 ? "no pawn" : "only " + counted(static_cast<int>(pawns), "pawn")) +
                " to shelter it",
            {&king}};
    return std::nullopt;
}

std::optional<PositionalWeakness> undeveloped_pieces(const PositionsToCompare& positions) {
    constexpr int last_move_of_opening = 20;
    const auto& [worse, better, side] = positions;
    const PieceList pieces = undeveloped_minors(worse, side);
    if (worse.move_number() > last_move_of_opening ||
        pieces.size() <= undeveloped_minors(better, side).size())
        return std::nullopt;
    return PositionalWeakness{name_of(side) + " has " + the(pieces) + " on the back rank", pieces};
}

std::optional<PositionalWeakness> passive_pieces(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    if (const Piece* intruder = intruder_on(worse, side);
        intruder != nullptr && intruder_on(better, side) == nullptr)
        return PositionalWeakness{whose(*intruder) + (intruder->kind() == PieceKind::rook
                                                          ? " has got in behind the lines"
                                                          : " can never be driven off by a pawn"),
                                  {intruder}};
    const auto remoteness = [](const Board& board, Color color) {
        return distance_from_centre(board.king_square(color));
    };
    if (const Piece& king = *worse.at(worse.king_square(opposite(side)));
        is_ending(worse) && remoteness(worse, side) >
                                std::max(remoteness(worse, king.color()), remoteness(better, side)))
        return PositionalWeakness{whose(king) + " is nearer the centre than " + name_of(side) +
                                      "'s",
                                  {&king, worse.at(worse.king_square(side))}};
    // Both boards derive from the same position, so their piece lists have the same order.
    for (std::size_t index = 1;
         index < std::min(worse.pieces(side).size(), better.pieces(side).size()); ++index) {
        const Piece& piece = *worse.pieces(side)[index];
        const Piece& freer = *better.pieces(side)[index];
        if (!piece.is_on_board() || !freer.is_on_board() || piece.kind() == PieceKind::pawn ||
            piece.square() == freer.square())
            continue;
        if (const int few = safe_mobility_of(worse, piece), many = safe_mobility_of(better, freer);
            few <= 3 && many >= few + 3)
            return PositionalWeakness{
                whose(piece) + " has " +
                    (few == 0 ? "no square" : "only " + counted(few, "square")) +
                    " to go to, where it could have had " + std::to_string(many),
                {&piece}};
    }
    return std::nullopt;
}

std::optional<PositionalWeakness> bad_trade(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    const Color enemy = opposite(side);
    if (is_pawn_ending(worse) && !is_pawn_ending(better) && is_trade(positions) &&
        material_lead(worse, side) <= 0)
        return PositionalWeakness{name_of(side) + " is worse off in the pawn ending", {}};
    if (!is_even_trade(positions))
        return std::nullopt;
    const bool are_queens_off =
        !has_queen(worse, side) && !has_queen(worse, enemy) && has_queen(better, side);
    if (are_queens_off && king_attackers_of(better, enemy).size() >
                              std::max<std::size_t>(king_attackers_of(worse, enemy).size(), 1))
        return PositionalWeakness{"with the queens, " + name_of(side) + "'s attack is gone", {}};
    if (material_lead(worse, side) < 0 && material_of(worse, side) + 3 <= material_of(better, side))
        return PositionalWeakness{
            name_of(side) + " is behind in material, and has fewer pieces left to fight back with",
            {}};
    return std::nullopt;
}

std::optional<PositionalWeakness> lost_bishop_pair(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    const auto bishops = [](const Board& board, Color color) {
        return pieces_of(board, {color, PieceKind::bishop}).size();
    };
    if (!is_even_trade(positions) || bishops(better, side) != 2 || bishops(worse, side) >= 2 ||
        bishops(worse, opposite(side)) != bishops(better, opposite(side)))
        return std::nullopt;
    return PositionalWeakness{name_of(side) + " has given up the pair of bishops",
                              pieces_of(worse, {side, PieceKind::bishop})};
}

} // namespace heatmate::coach
