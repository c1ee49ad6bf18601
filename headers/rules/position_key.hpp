#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

/// The Zobrist hash of a position: its pieces, side to move, castling rights and legal en passant
/// capture. Files store these keys, so they must be the same in every release.
enum class PositionKey : std::uint64_t {};

PositionKey key_of(const Board& board);

/// A board that updates its Zobrist key incrementally, which is much faster than calling `key_of`
/// after every move.
class BoardWithHashKey {
public:
    explicit BoardWithHashKey(Board board);

    const Board& board() const { return board_; }
    PositionKey key() const { return PositionKey{pieces_ ^ rights_ ^ turn_}; }
    void play(Move move);

private:
    Board board_;
    std::uint64_t pieces_;
    std::uint64_t rights_;
    std::uint64_t turn_;
};

} // namespace heatmate
