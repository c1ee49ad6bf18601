#pragma once

#include "engine/syzygy/material.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace heatmate::engine::syzygy {

/// The squares of a table's pieces, in the table's order.
using PieceSquares = std::array<Square, most_table_pieces>;

/// A table with pawns has a part for each of the files a to d, by where its leading pawn stands
/// once the board is mirrored. That is the pawn nearest to an edge, and then the least advanced.
File leading_file_of(Bitboard leading_pawns);

/// Numbers the positions of one material, so that a table need store only their values.
///
/// A position's number is built like a number of several digits, each with a base of its own. The
/// pieces are divided into groups, and where one group stands gives one digit. The leading group is
/// one side's pawns; without pawns, it is three pieces that have no twin, or else the kings. It
/// decides how the board is mirrored, so that symmetric positions share a number. Each other group
/// holds the pieces of one kind and colour, placed among the squares that are still free.
class PositionIndex {
public:
    /// Which digits belong to the leading group and to the other side's pawns, counted from the
    /// least significant. The remaining groups fill the others in their order.
    struct DigitOrder {
        int leading = 0;
        int other_pawns = 0;
    };

    /// Throws `DamagedTable` if the pieces or the digits are in an order that no table has.
    PositionIndex(std::vector<ColoredPiece> pieces, DigitOrder order, File leading_file);

    const std::vector<ColoredPiece>& pieces() const { return pieces_; }
    /// How many positions the table stores. Every position's number is below this.
    std::uint64_t size() const { return size_; }
    /// The place in the table of the position whose pieces stand on these squares.
    std::uint64_t number_of(PieceSquares squares) const;

private:
    struct Group {
        int first = 0;
        int size = 0;
        /// How many placements the group has, and what its digit is multiplied by.
        std::uint64_t placements = 0;
        std::uint64_t weight = 0;
    };

    bool has_pawns() const { return pieces_.front().kind == PieceKind::pawn; }
    void form_groups(File leading_file);

    std::vector<ColoredPiece> pieces_;
    std::vector<Group> groups_;
    std::uint64_t size_ = 1;
};

} // namespace heatmate::engine::syzygy
