#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

/// What a position is known by, however it was reached: the men, the turn, the castling rights and
/// a legal capture en passant. Files store it, so it is the same in every release.
enum class PositionKey : std::uint64_t {};

PositionKey key_of(const Board& board);

/// A board that keeps its key as it goes, which is far quicker than asking at every move.
class KeyedBoard {
public:
    explicit KeyedBoard(Board board);

    const Board& board() const { return board_; }
    PositionKey key() const { return PositionKey{men_ ^ rights_ ^ turn_}; }
    void play(Move move);

private:
    Board board_;
    std::uint64_t men_;
    std::uint64_t rights_;
    std::uint64_t turn_;
};

} // namespace heatmate
