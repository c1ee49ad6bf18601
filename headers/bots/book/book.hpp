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

/// The interface of an opening book. Any number of threads may query one book at once.
class Book {
public:
    Book() = default;
    Book(const Book&) = delete;
    Book& operator=(const Book&) = delete;
    virtual ~Book() = default;

    /// The legal moves that the book has for a position.
    virtual std::vector<BookMove> moves_for(const Board& board) const = 0;

    /// Picks a book move at random, in proportion to the moves' weights. Returns no move once the
    /// game has had `plies` plies.
    std::optional<Move> pick(const Board& board, int plies, Random& random) const;
};

} // namespace heatmate
