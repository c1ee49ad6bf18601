#include "drawing/board.hpp"

#include "drawing/lettering.hpp"
#include "drawing/pieces.hpp"

#include <cmath>

namespace heatmate::drawing {

namespace {

/// Collects the shapes of a board, layer by layer.
class BoardArtist {
public:
    explicit BoardArtist(const BoardDiagram& diagram)
        : diagram_(diagram), colors_(picture_colors_of(diagram.theme)) {}

    Shapes draw() && {
        for (const Square square : all_squares)
            draw_square(square);
        for (const Square square : all_squares)
            if (const auto piece = diagram_.pieces[square])
                draw_piece(*piece, middle_of(square));
        for (const Square square : diagram_.dots)
            draw_dot(square);
        for (const Square square : all_squares)
            if (const auto number = diagram_.numbers[square])
                draw_number(*number, square);
        for (const ArrowOrCircle& arrow : diagram_.arrows)
            arrow.from == arrow.to ? draw_circle(arrow) : draw_arrow(arrow);
        if (const auto& floating = diagram_.floating)
            draw_piece(floating->piece, in_units(floating->centre));
        return std::move(shapes_);
    }

private:
    Point in_units(Point squares) const {
        return {squares.x * diagram_.square_width, squares.y * square_size};
    }
    Point middle_of(Square square) const { return in_units(centre_of(square, diagram_.bottom)); }
    Point half_square() const { return in_units({0.5F, 0.5F}); }
    /// The side of the largest true square that fits into one of the board's.
    float side() const { return std::min(diagram_.square_width, square_size); }

    void add(const Shapes& more) { shapes_.insert(shapes_.end(), more.begin(), more.end()); }

    void draw_square(Square square) {
        constexpr float letter_height = 17;
        const Bounds box{middle_of(square) - half_square(), middle_of(square) + half_square()};
        shapes_.push_back({Path::rectangle(box),
                           solid(marked_color(colors_.of(square), diagram_.marks[square]))});
        if (diagram_.coordinates == BoardDiagram::Coordinates::hidden)
            return;
        const Paint ink = solid(square.shade() == Color::white ? colors_.dark : colors_.light);
        const Point place = centre_of(square, diagram_.bottom);
        if (place.x < 1)
            add(lettered(std::string{digit_of(square.rank())}, box.low + Point{4, 5}, letter_height,
                         ink));
        if (place.y > board_size - 1)
            add(lettered(std::string{letter_of(square.file())}, box.high - Point{14, 23},
                         letter_height, ink));
    }

    void draw_piece(ColoredPiece piece, Point middle) {
        for (const Shape& shape : shapes_of(piece))
            shapes_.push_back(
                shape.placed(middle - Point{side(), side()} * 0.5F, side() / square_size));
    }

    /// An empty square gets a dot, and a piece that can be captured a ring.
    void draw_dot(Square square) {
        constexpr Paint paint{{10, 70, 60}, 0.55F};
        shapes_.push_back(
            diagram_.pieces[square]
                ? Shape{Path::circle(middle_of(square), 0.45F * side()), {}, paint, 0.08F * side()}
                : Shape{Path::circle(middle_of(square), 0.15F * side()), paint});
    }

    void draw_number(int number, Square square) {
        constexpr float height = 22;
        const std::string text = std::to_string(number);
        const Point corner = middle_of(square) - half_square();
        if (diagram_.pieces[square])
            shapes_.push_back(
                {Path::rectangle(
                     {corner, corner + Point{0.8F * height * static_cast<float>(text.size()) + 6,
                                             height + 12}}),
                 {{255, 255, 255}, 0.8F}});
        add(lettered(text, corner + Point{5, 6}, height, solid({0, 0, 0})));
    }

    void draw_circle(const ArrowOrCircle& circle) {
        shapes_.push_back({Path::circle(middle_of(circle.from), 0.45F * side()),
                           {},
                           {color_of(circle.hue), 0.85F},
                           0.07F * side()});
    }

    void draw_arrow(const ArrowOrCircle& arrow) {
        const Point from = middle_of(arrow.from);
        const Point to = middle_of(arrow.to);
        const Point along = (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y));
        const Point across{-along.y, along.x};
        const Point tail = from + along * 24;
        const Point tip = to - along * 6;
        const Point neck = tip - along * 36;
        shapes_.push_back(
            {Path::polygon({tail + across * 8, neck + across * 8, neck + across * 24, tip,
                            neck - across * 24, neck - across * 8, tail - across * 8}),
             {color_of(arrow.hue), 0.82F}});
    }

    const BoardDiagram& diagram_;
    SquareColors colors_;
    Shapes shapes_;
};

} // namespace

Point centre_of(Square square, Color bottom) {
    const Point for_white{static_cast<float>(index_of(square.file())) + 0.5F,
                          static_cast<float>(board_size - index_of(square.rank())) - 0.5F};
    return bottom == Color::white ? for_white : Point{board_size, board_size} - for_white;
}

Shapes shapes_of(const BoardDiagram& diagram) {
    return BoardArtist(diagram).draw();
}

void mark_move(BoardDiagram& diagram, std::optional<Move> move, SquareMark mark) {
    if (move)
        diagram.marks[move->from] = diagram.marks[move->to] = mark;
}

} // namespace heatmate::drawing
