#pragma once

#include "core/move.hpp"
#include "core/setup.hpp"
#include "drawing/theme.hpp"

#include <optional>

namespace heatmate::drawing {

/// The height of a square, in the units of a drawing.
inline constexpr float square_size = 100;

/// A piece that is between two squares, because it is being dragged or is gliding.
struct FloatingPiece {
    ColoredPiece piece;
    /// Its centre, in squares from the board's top left corner.
    Point centre;

    bool operator==(const FloatingPiece&) const = default;
};

/// All that is seen on a board.
struct BoardDiagram {
    enum class Coordinates : std::uint8_t { hidden, shown };

    BySquare<std::optional<ColoredPiece>> pieces{};
    Color bottom = Color::white;
    BoardTheme theme{};
    Coordinates coordinates = Coordinates::hidden;
    BySquare<SquareMark> marks{};
    /// The squares that the selected piece can move to, and the numbers of a heatmap.
    std::vector<Square> dots{};
    BySquare<std::optional<int>> numbers{};
    std::vector<ArrowOrCircle> arrows{};
    std::optional<FloatingPiece> floating{};
    /// The width of a square. A terminal's cells may not allow it to equal the height.
    float square_width = square_size;

    Point size() const { return {board_size * square_width, board_size * square_size}; }
    bool operator==(const BoardDiagram&) const = default;
};

/// The centre of a square, in squares from the board's top left corner.
Point centre_of(Square square, Color bottom);

Shapes shapes_of(const BoardDiagram& diagram);

/// Gives a mark to both squares of a move.
void mark_move(BoardDiagram& diagram, std::optional<Move> move, SquareMark mark);

} // namespace heatmate::drawing
