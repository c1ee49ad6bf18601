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
struct PieceHistoryEntry {
    Ply ply = 0;
    std::optional<Square> square;
};

/// The base class of the six chess pieces. A piece generates its own moves, and keeps a history of
/// every square that it has stood on.
class Piece {
public:
    virtual ~Piece() = default;
    Piece& operator=(const Piece&) = delete;

    virtual std::unique_ptr<Piece> clone() const = 0;

    /// Adds the moves that the piece's own rules allow, whether or not they leave its king in
    /// check.
    virtual void add_pseudo_legal_moves(const Board& board, MoveList& moves) const = 0;

    /// The piece's movement rule in plain words: "a rook moves along ranks and files".
    virtual std::string_view how_it_moves() const = 0;

    ColoredPiece colored_piece() const { return colored_piece_; }
    Color color() const { return colored_piece_.color; }
    PieceKind kind() const { return colored_piece_.kind; }

    bool is_on_board() const { return history_.back().square.has_value(); }

    /// The square on which the piece stands. The piece must be on the board.
    Square square() const { return *history_.back().square; }

    /// The square on which the piece stood after `ply`. Empty if it had left the board by then, or
    /// had not yet been created by a promotion.
    std::optional<Square> square_after(Ply ply) const;

    /// The ply on which the piece last moved, left the board or was created.
    Ply last_change() const { return history_.back().ply; }

    /// Whether this is a pawn that stepped two squares on `ply`.
    bool double_stepped_on(Ply ply) const;

    std::span<const PieceHistoryEntry> history() const { return history_; }
    void record(PieceHistoryEntry placement) { history_.push_back(placement); }
    void forget_last_placement() { history_.pop_back(); }

protected:
    explicit Piece(ColoredPiece piece);
    Piece(const Piece&) = default;

    /// Adds a sliding piece's moves in each direction of `steps`, as far as the first piece in the
    /// way.
    void slide(const Board& board, std::span<const Offset> steps, MoveList& moves) const;

    /// Adds a move for each offset in `jumps` that does not end off the board or on a friendly
    /// piece.
    void jump(const Board& board, std::span<const Offset> jumps, MoveList& moves) const;

private:
    ColoredPiece colored_piece_;
    std::vector<PieceHistoryEntry> history_;
};

/// Creates a piece of the subclass for its kind, with an empty history.
std::unique_ptr<Piece> make_piece(ColoredPiece piece);

/// Names a piece and its square: "the knight on c3".
std::string describe(const Piece& piece);

} // namespace heatmate
