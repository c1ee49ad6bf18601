// A board made of characters, for terminals without images.

#include "views/fullscreen/drawing.hpp"
#include "views/piece_symbols.hpp"

#include <array>
#include <cmath>
#include <string>
#include <string_view>

namespace heatmate::views {

namespace {

/// The board style decides for the smallest squares, unless the pieces have been chosen.
PieceLook look_for(const ScreenState& state, int square_height) {
    const Appearance& appearance = state.scene.appearance;
    if (!state.has_unicode || state.depth == ColorDepth::none ||
        appearance.pieces == PieceLook::letters)
        return PieceLook::letters;
    if (appearance.pieces == PieceLook::glyphs)
        return PieceLook::glyphs;
    const bool likes_blocks =
        appearance.pieces == PieceLook::blocks || appearance.style == DisplayStyle::ascii;
    return square_height >= (likes_blocks ? 2 : 3)     ? PieceLook::blocks
           : appearance.style == DisplayStyle::letters ? PieceLook::letters
                                                       : PieceLook::glyphs;
}

void draw_piece(Canvas& canvas, const ScreenState& state, const ScreenRect& box,
                ColoredPiece piece) {
    const PieceLook look = look_for(state, box.height);
    if (look == PieceLook::blocks)
        return draw_sprite(canvas, box, piece.kind, terminal_color_of(piece.color));
    const std::string symbol = look == PieceLook::glyphs ? figurine_of(piece, state.depth)
                               : box.width > 3           ? two_letters_of(piece)
                                                         : std::string{letter_of(piece)};
    canvas.write(box.middle(), symbol,
                 {terminal_color_of(piece.color), canvas.background_at(box.middle()),
                  piece.color == Color::white});
}

void draw_square(Canvas& canvas, const ScreenState& state, const drawing::BoardDiagram& diagram,
                 Square square, const ScreenRect& box) {
    SquareStyle style = square_style_of(diagram, square);
    const bool is_plain = state.depth == ColorDepth::none;
    const bool is_dotted = is_plain && square.shade() == Color::black && style.brackets == "  " &&
                           style.number.empty();
    const TextStyle text_style{palette::black_piece, style.background};
    canvas.fill(box, {is_dotted ? U'.' : U' ', text_style});
    const bool is_destination = std::ranges::count(diagram.dots, square) > 0;
    if (const auto piece = diagram.pieces[square])
        draw_piece(canvas, state, box, *piece);
    else if (is_destination && look_for(state, box.height) == PieceLook::blocks)
        draw_sprite(canvas, box, std::nullopt, palette::dot);
    else if (is_destination)
        canvas.write(box.middle(), state.has_unicode ? "●" : "*", {palette::dot, style.background});
    if (is_destination && diagram.marks[square] == drawing::SquareMark::cursor)
        style.brackets = ">*";
    if (is_plain && style.brackets != "  " && box.width > 2) {
        canvas.write({box.corner.column, box.middle().row}, style.brackets.substr(0, 1),
                     text_style);
        canvas.write({box.right() - 1, box.middle().row}, style.brackets.substr(1), text_style);
    }
    canvas.write(box.corner, style.number.substr(0, box.width), text_style);
}

/// The box of the square whose centre is at a point, which is given in squares.
ScreenRect box_around(const BoardLayout& layout, drawing::Point centre) {
    // Halves go right and up, which keeps a dragged piece's middle cell under the pointer.
    const auto cells = [](float squares, int size, float lean) {
        return static_cast<int>(std::lround((squares - 0.5F) * static_cast<float>(size) + lean));
    };
    return {{layout.squares.corner.column + cells(centre.x, layout.square_width, 0.1F),
             layout.squares.corner.row + cells(centre.y, layout.square_height, -0.1F)},
            layout.square_width,
            layout.square_height};
}

/// Draws a straight trail of signs that point its way. It passes behind the pieces.
void draw_trail(Canvas& canvas, ScreenPoint from, ScreenPoint to, TerminalColor paint) {
    constexpr std::array<std::u32string_view, 3> signs{U"↖↑↗", U"←○→", U"↙↓↘"};
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    const char32_t sign = signs[std::clamp(down, -1, 1) + 1][std::clamp(across, -1, 1) + 1];
    const int steps = std::abs(down != 0 ? down : across);
    for (int step = 0; step <= steps; ++step) {
        const ScreenPoint point{from.column + across * step / std::max(steps, 1),
                                from.row + down * step / std::max(steps, 1)};
        const TerminalCell& cell = canvas.at(point);
        if (cell.character == U' ' && cell.text_style.text)
            canvas.put(point, {sign, {palette::black_piece, paint, true}});
    }
}

/// A knight's arrow turns a corner.
void draw_arrow(Canvas& canvas, const BoardLayout& layout, Color bottom,
                const ArrowOrCircle& arrow) {
    const drawing::Point from = drawing::centre_of(arrow.from, bottom);
    const drawing::Point to = drawing::centre_of(arrow.to, bottom);
    const float across = std::abs(to.x - from.x);
    const float down = std::abs(to.y - from.y);
    const drawing::Point corner = across == down  ? from
                                  : across > down ? drawing::Point{to.x, from.y}
                                                  : drawing::Point{from.x, to.y};
    const TerminalColor paint = terminal_color_of(arrow.hue);
    const auto middle = [&](drawing::Point centre) { return box_around(layout, centre).middle(); };
    if (corner != to || from == to)
        draw_trail(canvas, middle(corner), middle(to), paint);
    if (corner != from)
        draw_trail(canvas, middle(from), middle(corner), paint);
}

} // namespace

void draw_in_cells(Canvas& canvas, const ScreenState& state, const drawing::BoardDiagram& diagram,
                   const BoardLayout& layout) {
    for (const Square square : all_squares)
        if (const ScreenRect box = box_around(layout, drawing::centre_of(square, diagram.bottom));
            layout.squares.contains(box.corner))
            draw_square(canvas, state, diagram, square, box);
    if (state.depth != ColorDepth::none)
        for (const ArrowOrCircle& arrow : diagram.arrows)
            draw_arrow(canvas, layout, diagram.bottom, arrow);
    if (diagram.floating)
        draw_piece(canvas, state, box_around(layout, diagram.floating->centre),
                   diagram.floating->piece);
}

} // namespace heatmate::views
