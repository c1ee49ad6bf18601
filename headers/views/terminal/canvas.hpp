#pragma once

#include "views/terminal/text_style.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::views {

/// A column and row on the screen, counted from 0 at the top left.
struct ScreenPoint {
    int column = 0;
    int row = 0;

    bool operator==(const ScreenPoint&) const = default;
};

/// The escape sequence that puts the terminal's text cursor at a point.
std::string move_caret_to(ScreenPoint point);

/// A rectangle of screen cells, given by its top left corner and its size.
struct ScreenRect {
    ScreenPoint corner;
    int width = 0;
    int height = 0;

    /// The column after the rectangle's last one, and the row after its last one.
    int right() const { return corner.column + width; }
    int bottom() const { return corner.row + height; }

    ScreenPoint middle() const {
        return {corner.column + (width - 1) / 2, corner.row + height / 2};
    }
    bool contains(ScreenPoint point) const {
        return point.column >= corner.column && point.column < corner.column + width &&
               point.row >= corner.row && point.row < corner.row + height;
    }
    bool operator==(const ScreenRect&) const = default;
};

/// One character cell of the terminal.
struct TerminalCell {
    /// The cell's character, or zero in the right half of a double-width character.
    char32_t character = U' ';
    TextStyle text_style{};
    /// The index of the frame's picture that is seen in this cell, if there is one.
    std::optional<std::uint8_t> picture{};

    bool operator==(const TerminalCell&) const = default;
};

/// A grid of terminal cells to draw on. Whatever falls outside the grid is dropped, and so are
/// control characters.
class Canvas {
public:
    Canvas(int width, int height)
        : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height) {}

    int width() const { return width_; }
    int height() const { return height_; }
    const TerminalCell& at(ScreenPoint point) const {
        return cells_[point.row * width_ + point.column];
    }

    std::optional<TerminalColor> background_at(ScreenPoint point) const {
        return ScreenRect{{}, width_, height_}.contains(point) ? at(point).text_style.background
                                                               : std::nullopt;
    }

    void put(ScreenPoint point, const TerminalCell& cell);
    /// Changes the style of a cell, and keeps its character.
    void restyle(ScreenPoint point, const TextStyle& text_style) {
        cells_[point.row * width_ + point.column].text_style = text_style;
    }
    void fill(const ScreenRect& box, const TerminalCell& cell);
    /// Writes a line of text and returns the point after it.
    ScreenPoint write(ScreenPoint point, std::string_view text, const TextStyle& text_style = {});

    /// Replaces the lines, blocks and arrows by their nearest ASCII signs.
    void replace_graphics();
    /// Replaces the graphics, and every other character that is not ASCII by a question mark.
    void keep_to_ascii();

    /// The plain text of a row, without trailing spaces.
    std::string text_of_row(int row) const;
    /// The text of a row from column `first` up to `end`, with the escape sequences for its colours
    /// and styles.
    std::string painted(int row, int first, int end, ColorDepth depth) const;
    /// The column after the last non-blank cell of a row.
    int used_width(int row) const;

private:
    int width_;
    int height_;
    std::vector<TerminalCell> cells_;
};

} // namespace heatmate::views
