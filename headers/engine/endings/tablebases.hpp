#pragma once

#include "core/move.hpp"
#include "engine/board/position.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace heatmate::engine {

/// A distance-to-mate tablebase for a white king and one white piece against a bare king.
class Tablebase {
public:
    /// Builds the tablebase by retrograde analysis. A pawn's tablebase needs those of the pieces
    /// that it can promote to.
    explicit Tablebase(PieceKind kind, const std::vector<const Tablebase*>& promotions = {});

    /// The number of moves that White needs to mate; nothing if the position is a draw.
    std::optional<int> moves_to_mate(Color to_move, Square king, Square piece,
                                     Square bare_king) const;

private:
    /// For each placement of the white king and the white piece, a set of squares of the black
    /// king.
    using BareKingSets = BySquare<BySquare<Bitboard>>;

    Bitboard guarded(Square king, Square piece) const;
    Bitboard newly_lost(Square king, Square piece, const BareKingSets& won) const;
    Bitboard newly_won(Square king, Square piece, const BareKingSets& lost) const;
    Bitboard lost_within(int moves, Square king, Square piece) const;
    bool record(Color to_move, Square king, Square piece, Bitboard bare_kings, int moves);
    static std::size_t index_for(Color to_move, Square king, Square piece, Square bare_king);

    PieceKind kind_;
    /// For each position, the moves to mate plus one; zero for a draw.
    std::vector<std::uint8_t> entries_;
};

/// The three-piece tablebases: king and queen, rook or pawn against a bare king.
class ThreePieceTablebases {
public:
    /// Returns the shared tablebases, which are built on the first call and never change.
    static const ThreePieceTablebases& shared();

    /// Probes the tablebases for the plies until the bare king is mated; nothing for a draw. The
    /// position must have three pieces, and enough material to mate.
    std::optional<int> plies_to_mate(const Position& position) const;

    /// If a line from `position` ends in a tablebase win, appends the remaining moves up to the
    /// mate.
    void complete(Position position, MoveList& line) const;

private:
    Tablebase queen_{PieceKind::queen};
    Tablebase rook_{PieceKind::rook};
    Tablebase pawn_{PieceKind::pawn, {&queen_, &rook_}};
};

} // namespace heatmate::engine
