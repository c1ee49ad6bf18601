#pragma once

#include "views/terminal/ink.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::views {

/// A place on the screen, counted from 0 at the top left.
struct Point {
    int column = 0;
    int row = 0;

    bool operator==(const Point&) const = default;
};

struct Box {
    Point corner;
    int width = 0;
    int height = 0;

    bool contains(Point point) const {
        return point.column >= corner.column && point.column < corner.column + width &&
               point.row >= corner.row && point.row < corner.row + height;
    }
};

struct Cell {
    /// Zero in the right half of a wide character.
    char32_t character = U' ';
    Ink ink{};

    bool operator==(const Cell&) const = default;
};

/// A grid of cells to draw on. Whatever falls outside is dropped, and so are control characters.
class Canvas {
public:
    Canvas(int width, int height)
        : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height) {}

    int width() const { return width_; }
    int height() const { return height_; }
    const Cell& at(Point point) const { return cells_[point.row * width_ + point.column]; }

    std::optional<Paint> ground_at(Point point) const {
        return Box{{}, width_, height_}.contains(point) ? at(point).ink.ground : std::nullopt;
    }

    void put(Point point, const Cell& cell);
    void fill(const Box& box, const Cell& cell);
    /// Writes a line of text and returns the point after it.
    Point write(Point point, std::string_view text, const Ink& ink = {});

    /// A row's characters, without the spaces at its end.
    std::string text_of_row(int row) const;
    /// The cells of a row from `first` up to `end`, with the escapes for their inks.
    std::string painted(int row, int first, int end, ColorDepth depth) const;
    /// The column after the last cell of a row that is not blank.
    int used_width(int row) const;

private:
    int width_;
    int height_;
    std::vector<Cell> cells_;
};

} // namespace heatmate::views
