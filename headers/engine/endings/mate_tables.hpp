#pragma once

#include "core/move.hpp"
#include "engine/board/position.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace heatmate::engine {

/// The moves to mate for every position of a white king and one white man against a bare king.
class MateTable {
public:
    /// Works the table out backwards from the mates. A pawn needs the tables of what it can become.
    explicit MateTable(PieceKind kind, const std::vector<const MateTable*>& promotions = {});

    /// White's moves until mate; none in a draw.
    std::optional<int> moves_to_mate(Color to_move, Square king, Square man, Square prey) const;

private:
    /// For each place of the white king and man, a set of places of the black king.
    using PreySets = BySquare<BySquare<Bitboard>>;

    Bitboard guarded(Square king, Square man) const;
    Bitboard newly_lost(Square king, Square man, const PreySets& won) const;
    Bitboard newly_won(Square king, Square man, const PreySets& lost) const;
    Bitboard lost_within(int moves, Square king, Square man) const;
    bool record(Color to_move, Square king, Square man, Bitboard preys, int moves);
    static std::size_t index_for(Color to_move, Square king, Square man, Square prey);

    PieceKind kind_;
    /// One more than the moves to mate; zero in a draw.
    std::vector<std::uint8_t> entries_;
};

/// Exact play with a queen, a rook or a pawn against a bare king.
class MateTables {
public:
    /// The tables are worked out on the first call, and never change.
    static const MateTables& shared();

    /// For three men that are not a dead draw: the plies until the bare king is mated, if it is.
    std::optional<int> plies_to_mate(const Position& position) const;

    /// Where a line from `position` ends in a mate of these tables, adds the moves to that mate.
    void complete(Position position, MoveList& line) const;

private:
    MateTable queen_{PieceKind::queen};
    MateTable rook_{PieceKind::rook};
    MateTable pawn_{PieceKind::pawn, {&queen_, &rook_}};
};

} // namespace heatmate::engine
