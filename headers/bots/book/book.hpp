#pragma once

#include "core/random.hpp"
#include "rules/board.hpp"

#include <optional>
#include <vector>

namespace heatmate {

struct BookMove {
    Move move;
    int weight = 0;
};

/// Known moves for known positions. Any number of threads may ask one book.
class Book {
public:
    Book() = default;
    Book(const Book&) = delete;
    Book& operator=(const Book&) = delete;
    virtual ~Book() = default;

    /// The legal moves that the book has for a position.
    virtual std::vector<BookMove> moves_for(const Board& board) const = 0;

    /// One of them, by weight, unless the game is more than `plies` old.
    std::optional<Move> pick(const Board& board, int plies, Random& random) const;
};

} // namespace heatmate
