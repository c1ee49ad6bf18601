#pragma once

#include "core/move.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

class Board;

/// A half-move's number. The position in which the board was set up is ply 0.
using Ply = int;

/// One entry of a piece's history: from this ply on it stood on this square, or off the board.
struct Placement {
    Ply ply = 0;
    std::optional<Square> square;
};

/// One chessman, which knows how it moves and remembers everywhere it has been.
class Piece {
public:
    virtual ~Piece() = default;
    Piece& operator=(const Piece&) = delete;

    virtual std::unique_ptr<Piece> clone() const = 0;

    /// Adds the moves that the piece's own rules allow, whether or not they leave its king in
    /// check.
    virtual void add_pseudo_legal_moves(const Board& board, MoveList& moves) const = 0;

    /// Those rules in a player's words: "a rook moves along ranks and files".
    virtual std::string_view how_it_moves() const = 0;

    ColoredPiece man() const { return man_; }
    Color color() const { return man_.color; }
    PieceKind kind() const { return man_.kind; }

    bool is_on_board() const { return history_.back().square.has_value(); }

    /// Where the piece stands. It must be on the board.
    Square square() const { return *history_.back().square; }

    /// Where it stood after `ply`; nowhere if it was taken by then, or not yet born.
    std::optional<Square> square_after(Ply ply) const;

    /// The ply of its latest move, capture or birth.
    Ply last_change() const { return history_.back().ply; }

    /// Whether this is a pawn that stepped two squares on `ply`.
    bool double_stepped_on(Ply ply) const;

    std::span<const Placement> history() const { return history_; }
    void record(Placement placement) { history_.push_back(placement); }
    void forget_last_placement() { history_.pop_back(); }

protected:
    explicit Piece(ColoredPiece man);
    Piece(const Piece&) = default;

    /// Adds the moves along each step, as far as the first piece in the way.
    void slide(const Board& board, std::span<const Offset> steps, MoveList& moves) const;

    /// Adds the move of each single jump.
    void jump(const Board& board, std::span<const Offset> jumps, MoveList& moves) const;

private:
    ColoredPiece man_;
    std::vector<Placement> history_;
};

/// A piece of the right subclass, with an empty history.
std::unique_ptr<Piece> make_piece(ColoredPiece man);

/// "the knight on c3".
std::string describe(const Piece& piece);

} // namespace heatmate
