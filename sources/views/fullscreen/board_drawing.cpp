#include "views/fullscreen/drawing.hpp"
#include "views/piece_symbols.hpp"
#include "views/square_style.hpp"

#include <cmath>
#include <string>

namespace heatmate::views {

namespace {

using drawing::BoardDiagram;
using drawing::SquareMark;

/// Adds the premove, the selection, its destinations and the cursor.
void add_pointer(BoardDiagram& diagram, const ScreenState& state) {
    mark_move(diagram, state.scene.premove, SquareMark::premove);
    if (state.selected)
        diagram.marks[*state.selected] = SquareMark::selected;
    if (const LegalDestinations* reach = state.destinations_from(state.selected))
        diagram.dots = reach->targets;
    // A picture rings a piece that can be captured.
    for (const Square square : diagram.dots)
        if (diagram.pieces[square] && !state.picture_cell)
            diagram.marks[square] = SquareMark::capturable;
    for (const std::optional<Square> square : {state.cursor, state.hovered})
        if (square)
            diagram.marks[*square] = SquareMark::cursor;
}

/// Adds the arrows of a mistake, and the one that the user is drawing or has clicked on.
void add_arrows(BoardDiagram& diagram, const ScreenState& state) {
    const auto add = [&](ArrowOrCircle::Hue hue, Move move) {
        diagram.arrows.push_back({hue, move.from, move.to});
        if (state.picture_cell)
            mark_move(diagram, move, SquareMark::none);
    };
    if (const auto& comparison = state.scene.board_state->highlight.comparison) {
        if (comparison->played != comparison->better)
            add(ArrowOrCircle::Hue::red, comparison->played);
        add(ArrowOrCircle::Hue::green, comparison->better);
    }
    if (state.pointed_out)
        add(ArrowOrCircle::Hue::blue, *state.pointed_out);
}

/// Lifts the piece that is dragged, or that glides, off its square.
void lift_piece(BoardDiagram& diagram, const ScreenState& state, const BoardLayout& layout) {
    const auto lift = [&](Square square, drawing::Point centre, std::optional<ColoredPiece> left) {
        if (const auto piece = std::exchange(diagram.pieces[square], left))
            diagram.floating = {*piece, centre};
    };
    const auto in_squares = [](int cell, int square_size) {
        return std::clamp((static_cast<float>(cell) + 0.5F) / static_cast<float>(square_size), 0.5F,
                          board_size - 0.5F);
    };
    if (state.drag && state.selected) {
        lift(*state.selected,
             {in_squares(state.drag->column - layout.squares.corner.column, layout.square_width),
              in_squares(state.drag->row - layout.squares.corner.row, layout.square_height)},
             std::nullopt);
    } else if (const auto& glide = state.glide) {
        const drawing::Point from = drawing::centre_of(glide->move.from, diagram.bottom);
        lift(glide->move.to,
             from + (drawing::centre_of(glide->move.to, diagram.bottom) - from) * glide->progress,
             glide->victim);
    }
}

/// Draws as many of a diagram's squares as the layout has room for, from the top left.
void draw_squares(ScreenFrame& frame, const ScreenState& state, BoardDiagram diagram,
                  const BoardLayout& layout) {
    const auto& cell = state.picture_cell;
    if (!cell)
        return draw_in_cells(frame.canvas, state, diagram, layout);
    diagram.square_width *= static_cast<float>(layout.square_width * cell->width) /
                            static_cast<float>(layout.square_height * cell->height);
    frame.add_picture(
        {layout.squares, layout.square_width, layout.square_height, shapes_of(diagram)});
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
        const ScreenPoint middle = layout.square_box(index, index).middle();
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

void draw_pieces(ScreenFrame& frame, const ScreenState& state, std::span<const ColoredPiece> pieces,
                 const ScreenRect& box) {
    BoardDiagram diagram{.theme = state.scene.appearance.theme};
    for (int column = 0; column < std::ssize(pieces); ++column)
        diagram.pieces[square_at(diagram.bottom, column, 0)] = pieces[column];
    draw_squares(frame, state, diagram,
                 {box.width / static_cast<int>(pieces.size()), box.height, box, {}});
}

void draw_preview(ScreenFrame& frame, const ScreenState& state, const BoardState& board_state,
                  const BoardLayout& layout) {
    draw_rim(frame.canvas, layout, board_state.bottom);
    draw_squares(frame, state, diagram_of(board_state, state.scene.appearance.theme), layout);
}

void draw_board(ScreenFrame& frame, const ScreenState& state, const BoardLayout& layout) {
    BoardDiagram diagram = diagram_of(*state.scene.board_state, state.scene.appearance.theme);
    add_arrows(diagram, state);
    add_pointer(diagram, state);
    lift_piece(diagram, state, layout);
    draw_rim(frame.canvas, layout, diagram.bottom);
    draw_squares(frame, state, diagram, layout);
    for (int row = 0; row < board_size; ++row)
        for (int column = 0; column < board_size; ++column)
            frame.hotspots.push_back(
                {layout.square_box(column, row), square_at(diagram.bottom, column, row)});
    draw_score_bar(frame, state, layout.score_bar);
}

} // namespace heatmate::views
