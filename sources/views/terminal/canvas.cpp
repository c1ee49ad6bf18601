
#include "views/terminal/canvas.hpp"

#include "core/unicode.hpp"

namespace heatmate::views {

std::string move_caret_to(ScreenPoint point) {
    return "\x1b[" + std::to_string(point.row + 1) + ";" + std::to_string(point.column + 1) + "H";
}

void Canvas::put(ScreenPoint point, const TerminalCell& cell) {
    if (!ScreenRect{{}, width_, height_}.contains(point))
        return;
    const std::size_t index = point.row * width_ + point.column;
    // Half of a wide character cannot stay when the other half is overwritten.
    if (cells_[index].character == 0 && cell.character != 0)
        cells_[index - 1].character = U' ';
    if (point.column + 1 < width_ && cells_[index + 1].character == 0)
        cells_[index + 1].character = U' ';
    cells_[index] = cell;
}

void Canvas::fill(const ScreenRect& box, const TerminalCell& cell) {
    for (int row = 0; row < box.height; ++row)
        for (int column = 0; column < box.width; ++column)
            put({box.corner.column + column, box.corner.row + row}, cell);
}

ScreenPoint Canvas::write(ScreenPoint point, std::string_view text, const TextStyle& text_style) {
    const std::string safe = printable(text);
    for (std::string_view rest = safe; !rest.empty();) {
        const char32_t character = take_character(rest);
        const int columns = display_width(character);
        if (columns > 0 && point.column >= 0 && point.column + columns <= width_) {
            put(point, {character, text_style});
            if (columns == 2)
                put({point.column + 1, point.row}, {0, text_style});
        }
        point.column += columns;
    }
    return point;
}

void Canvas::replace_graphics() {
    constexpr std::u32string_view signs = U"─│╭╮╰╯━█▐●○‹›▲▼·←→↑↓↖↗↘↙";
    constexpr std::u32string_view plain = U"-|++++##|*o<>^v-<>^v\\/\\/";
    for (TerminalCell& cell : cells_)
        if (const std::size_t index =
                cell.character > U'~' ? signs.find(cell.character) : signs.size();
            index < signs.size())
            cell.character = plain[index];
}

void Canvas::keep_to_ascii() {
    replace_graphics();
    for (TerminalCell& cell : cells_)
        if (cell.character == 0 || cell.character > U'~')
            cell.character = U'?';
}

std::string Canvas::text_of_row(int row) const {
    std::string text;
    for (int column = 0; column < width_; ++column)
        if (const char32_t character = at({column, row}).character)
            append_utf8(text, character);
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string Canvas::painted(int row, int first, int end, ColorDepth depth) const {
    std::string text;
    TextStyle current;
    for (int column = first; column < end; ++column) {
        const TerminalCell& cell = at({column, row});
        if (cell.text_style != current)
            text += escape_for(current = cell.text_style, depth);
        if (cell.character != 0)
            append_utf8(text, cell.character);
        // The black pawn is an emoji too. This selects its text form, which takes the text colour.
        if (cell.character == U'\u265F')
            append_utf8(text, U'\uFE0E');
    }
    return current == TextStyle{} ? text : text + escape_for({}, depth);
}

int Canvas::used_width(int row) const {
    int end = width_;
    while (end > 0 && at({end - 1, row}) == TerminalCell{})
        --end;
    return end;
}

} // namespace heatmate::views
