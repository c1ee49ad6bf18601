#include "sharing/diagram.hpp"

#include "drawing/formats.hpp"
#include "notation/pgn/comments.hpp"
#include "rules/attacks.hpp"

namespace heatmate::sharing {

drawing::BoardDiagram diagram_at(const Cursor& cursor, BoardLook look) {
    const Board& board = cursor.board();

    drawing::BoardDiagram diagram{.pieces = board.setup().pieces,
                                  .bottom = look.bottom,
                                  .theme = look.theme,
                                  .coordinates = drawing::BoardDiagram::Coordinates::shown,
                                  .arrows = shapes_in(cursor.comments())};
    mark_move(diagram, cursor.squares_of_last_move(), drawing::SquareMark::last_move);
    if (is_in_check(board))
        diagram.marks[board.king_square(board.side_to_move())] = drawing::SquareMark::check;
    return diagram;
}

std::string svg_of(const drawing::BoardDiagram& diagram) {
    return drawing::svg_of(shapes_of(diagram), diagram.size());
}

} // namespace heatmate::sharing
