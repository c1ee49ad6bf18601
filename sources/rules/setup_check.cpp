#include "rules/setup_check.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace heatmate {

namespace {

constexpr int most_pawns = 8;
constexpr int most_pieces = 16;

std::optional<Error> find_impossible_material_of(const PositionSetup& setup, Color color) {
    const auto kings =
        std::ranges::count(setup.pieces.values, ColoredPiece{color, PieceKind::king});
    const auto pawns =
        std::ranges::count(setup.pieces.values, ColoredPiece{color, PieceKind::pawn});
    const auto pieces =
        std::ranges::count_if(setup.pieces.values, [color](std::optional<ColoredPiece> piece) {
            return piece && piece->color == color;
        });
    const std::string has = name_of(color) + " has ";
    if (kings == 0)
        return Error{has + "no king"};
    if (kings > 1)
        return Error{has + counted(kings, "king") + "; the limit is one"};
    if (pawns > most_pawns)
        return Error{has + counted(pawns, "pawn") + "; the limit is eight"};
    if (pieces > most_pieces)
        return Error{has + std::to_string(pieces) + " pieces; the limit is sixteen"};
    return std::nullopt;
}

bool has_king_and_rook_for(const PositionSetup& setup, Color color, Wing wing) {
    const Square king(static_cast<int>(
        std::ranges::find(setup.pieces.values, ColoredPiece{color, PieceKind::king}) -
        setup.pieces.values.begin()));
    const Square rook = setup.castling.rook(color, wing);
    if (setup.pieces[rook] != ColoredPiece{color, PieceKind::rook})
        return false;
    if (setup.variant == Variant::standard)
        return king == castling_king_move(color, wing).from &&
               rook == castling_rook_move(color, wing).from;
    return king.rank() == rook.rank() && (rook > king) == (wing == Wing::kingside);
}

} // namespace

std::optional<Error> find_impossible_material(const PositionSetup& setup) {
    for (const Square square : all_squares) {
        const bool on_back_rank = square.rank() == Rank::first || square.rank() == Rank::eighth;
        if (on_back_rank && setup.pieces[square] && setup.pieces[square]->kind == PieceKind::pawn)
            return Error{"a pawn stands on " + name_of(square) + ", on a back rank"};
    }
    for (const Color color : both_colors)
        if (auto error = find_impossible_material_of(setup, color))
            return error;
    return std::nullopt;
}

CastlingRights plausible_castling_rights(const PositionSetup& setup) {
    CastlingRights rights;
    for (const Color color : both_colors)
        for (const Wing wing : both_wings)
            if (setup.castling.has(color, wing) && has_king_and_rook_for(setup, color, wing))
                rights.grant(color, wing, setup.castling.rook(color, wing).file());
    return rights;
}

std::optional<Move> plausible_double_step(const PositionSetup& setup) {
    const Color mover = opposite(setup.side_to_move);
    if (!setup.en_passant || setup.en_passant->seen_by(mover).rank() != Rank::third)
        return std::nullopt;
    const File file = setup.en_passant->file();
    const Move step{Square(file, Rank::second).seen_by(mover),
                    Square(file, Rank::fourth).seen_by(mover)};
    if (setup.pieces[step.from] || setup.pieces[*setup.en_passant] ||
        setup.pieces[step.to] != ColoredPiece{mover, PieceKind::pawn})
        return std::nullopt;
    return step;
}

} // namespace heatmate
