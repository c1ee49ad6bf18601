#include "views/fullscreen/drawing.hpp"
#include "views/piece_symbols.hpp"
#include "views/square_style.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <string>
#include <string_view>

namespace heatmate::views {

namespace {

constexpr std::string_view reachable_mark = "**";

/// A square's style, with the selection, destinations and cursor drawn over it.
SquareStyle style_with_pointer(const ScreenState& state, Square square) {
    SquareStyle square_style = square_style_of(*state.scene.board_state, square);
    if (const auto& move = state.scene.premove;
        move && (move->from == square || move->to == square))
        square_style = {palette::premove, "{}"};
    if (const auto& move = state.pointed_out; move && (move->from == square || move->to == square))
        square_style = {palette::marked, "()"};
    if (state.selected == square)
        square_style = {palette::selected, "{}"};
    else if (state.is_target(square))
        square_style = {state.scene.board_state->position.pieces[square] &&
                                state.depth != ColorDepth::none
                            ? palette::capturable
                            : square_style.background,
                        reachable_mark};
    if (state.cursor == square || state.hovered == square)
        square_style = {palette::cursor, square_style.brackets == reachable_mark ? ">*" : "><",
                        square_style.number};
    return square_style;
}

/// Whoever has chosen glyphs or letters gets them where the drawn pieces are smallest.
bool has_sprites(const ScreenState& state, const ScreenRect& box) {
    return state.has_unicode && state.depth != ColorDepth::none &&
           box.height >= (state.scene.appearance.style == DisplayStyle::ascii ? 2 : 3);
}

ScreenPoint middle_of(const ScreenRect& box) {
    return {box.corner.column + (box.width - 1) / 2, box.corner.row + box.height / 2};
}

/// Without colour a letter says whose piece it is, since no symbol does on both kinds of terminal.
std::string small_piece(const ScreenState& state, ColoredPiece piece, int room) {
    if (state.depth != ColorDepth::none && state.has_unicode &&
        state.scene.appearance.style != DisplayStyle::letters)
        return figurine_of(piece, state.depth);
    return room > 1 ? two_letters_of(piece) : std::string{letter_of(piece)};
}

void draw_piece(Canvas& canvas, const ScreenState& state, const ScreenRect& box,
                ColoredPiece piece) {
    if (has_sprites(state, box))
        return draw_sprite(canvas, box, piece.kind, terminal_color_of(piece.color));
    canvas.write(middle_of(box), small_piece(state, piece, box.width - 2),
                 {terminal_color_of(piece.color), canvas.background_at(middle_of(box)),
                  piece.color == Color::white});
}

ScreenPoint grid_place_of(Square square, Color bottom) {
    const int column = index_of(square.file());
    const int row = board_size - 1 - index_of(square.rank());
    return bottom == Color::white ? ScreenPoint{column, row}
                                  : ScreenPoint{board_size - 1 - column, board_size - 1 - row};
}

/// Draws an arrow as a sign of its direction in the corner of each square that it passes.
void draw_arrow(Canvas& canvas, const BoardLayout& layout, Color bottom, Move move,
                TerminalColor paint) {
    constexpr std::array<std::u32string_view, 3> signs{U"↖↑↗", U"←○→", U"↙↓↘"};
    const ScreenPoint from = grid_place_of(move.from, bottom);
    const ScreenPoint to = grid_place_of(move.to, bottom);
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    const char32_t sign = signs[std::clamp(down, -1, 1) + 1][std::clamp(across, -1, 1) + 1];
    const int steps = std::max(std::gcd(across, down), 1);
    for (int step = 0; step <= steps; ++step)
        canvas.put(
            layout.square_box(from.column + across * step / steps, from.row + down * step / steps)
                .corner,
            {sign, {palette::black_piece, paint, true}});
}

void draw_arrows(Canvas& canvas, const ScreenState& state, const BoardLayout& layout) {
    const BoardState& board_state = *state.scene.board_state;
    if (state.depth == ColorDepth::none || board_state.highlight.heatmap)
        return;
    for (const auto& [hue, from, to] : board_state.shapes)
        draw_arrow(canvas, layout, board_state.bottom, {from, to},
                   palette::drawn.at(index_of(hue)));
    if (const auto& comparison = board_state.highlight.comparison) {
        draw_arrow(canvas, layout, board_state.bottom, comparison->played, palette::wrong_move);
        draw_arrow(canvas, layout, board_state.bottom, comparison->better, palette::better_move);
    }
    if (state.pointed_out)
        draw_arrow(canvas, layout, board_state.bottom, *state.pointed_out, palette::marked);
}

/// Draws the rim with the coordinates. Without it, the white pieces would run into a white window.
void draw_rim(Canvas& canvas, const BoardLayout& layout, Color bottom) {
    constexpr TextStyle rim{palette::white_share, palette::rim};
    const ScreenRect& squares = layout.squares;
    canvas.fill({{squares.corner.column - rank_labels, squares.corner.row},
                 squares.width + rank_labels,
                 squares.height + 1},
                {U' ', rim});
    for (int index = 0; index < board_size; ++index) {
        const Square square = square_at(bottom, index, index);
        const ScreenPoint middle = middle_of(layout.square_box(index, index));
        canvas.write({squares.corner.column - rank_labels, middle.row},
                     std::string{digit_of(square.rank())}, rim);
        canvas.write({middle.column, squares.bottom()}, std::string{letter_of(square.file())}, rim);
    }
}

void draw_score_bar(ScreenFrame& frame, const ScreenState& state, const ScreenRect& box) {
    const BoardState& board_state = *state.scene.board_state;
    if (!board_state.score)
        return;
    const auto filled = std::lround(
        (board_state.bottom == Color::white ? board_state.chances : 1 - board_state.chances) *
        box.height);
    for (int row = 0; row < box.height; ++row) {
        const bool is_white = (box.height - row <= filled) == (board_state.bottom == Color::white);
        const char32_t character = state.depth != ColorDepth::none ? U' ' : is_white ? U'w' : U'b';
        frame.canvas.fill(
            {{box.corner.column, box.corner.row + row}, box.width, 1},
            {character, {.background = is_white ? palette::white_share : palette::black_share}});
    }
    frame.hotspots.push_back({box, intent::RunCommand{"score"}});
}

} // namespace

void draw_square(Canvas& canvas, const ScreenState& state, const ScreenRect& box,
                 const SquareStyle& square_style, std::optional<ColoredPiece> piece) {
    const bool is_plain_dark =
        state.depth == ColorDepth::none && square_style.background == palette::dark_square;
    const TextStyle text_style{palette::black_piece, square_style.background};
    canvas.fill(box, {is_plain_dark ? U'.' : U' ', text_style});
    const ScreenPoint middle = middle_of(box);
    const bool has_dot = square_style.brackets.ends_with('*') && !piece;
    if (piece)
        draw_piece(canvas, state, box, *piece);
    else if (has_dot && has_sprites(state, box))
        draw_sprite(canvas, box, std::nullopt, palette::dot);
    else if (has_dot)
        canvas.write(middle, state.has_unicode ? "●" : "*",
                     {palette::dot, square_style.background});
    if (state.depth == ColorDepth::none && square_style.brackets != "  " &&
        !(has_dot && square_style.brackets == reachable_mark)) {
        canvas.write({box.corner.column, middle.row}, square_style.brackets.substr(0, 1),
                     text_style);
        canvas.write({box.corner.column + box.width - 1, middle.row},
                     square_style.brackets.substr(1), text_style);
    }
    canvas.write(box.corner, square_style.number.substr(0, box.width), text_style);
}

void draw_preview(Canvas& canvas, const ScreenState& state, const BoardState& board_state,
                  const BoardLayout& layout) {
    draw_rim(canvas, layout, board_state.bottom);
    for (int row = 0; row < board_size; ++row)
        for (int column = 0; column < board_size; ++column) {
            const Square square = square_at(board_state.bottom, column, row);
            SquareStyle square_style = square_style_of(board_state, square);
            square_style.brackets = "  ";
            draw_square(canvas, state, layout.square_box(column, row), square_style,
                        board_state.position.pieces[square]);
        }
}

void draw_board(ScreenFrame& frame, const ScreenState& state, const BoardLayout& layout) {
    draw_rim(frame.canvas, layout, state.scene.board_state->bottom);
    for (int row = 0; row < board_size; ++row) {
        for (int column = 0; column < board_size; ++column) {
            const Square square = square_at(state.scene.board_state->bottom, column, row);
            const ScreenRect box = layout.square_box(column, row);
            draw_square(frame.canvas, state, box, style_with_pointer(state, square),
                        state.drag && state.selected == square
                            ? std::nullopt
                            : state.scene.board_state->position.pieces[square]);
            frame.hotspots.push_back({box, square});
        }
    }
    draw_arrows(frame.canvas, state, layout);
    draw_score_bar(frame, state, layout.score_bar);
    if (const auto piece = state.drag && state.selected
                               ? state.scene.board_state->position.pieces[*state.selected]
                               : std::nullopt) {
        const ScreenPoint offset = middle_of({{}, layout.square_width, layout.square_height});
        draw_piece(frame.canvas, state,
                   {{state.drag->column - offset.column, state.drag->row - offset.row},
                    layout.square_width,
                    layout.square_height},
                   *piece);
    }
}

} // namespace heatmate::views
