#include "views/square_style.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

using drawing::SquareMark;

/// A mark for a terminal with sixteen colours, and for one with none.
struct PlainMark {
    std::uint8_t basic_color;
    std::string_view brackets;
};

PlainMark plain_mark_of(SquareMark mark, Color shade) {
    switch (mark) {
    case SquareMark::none: break;
    case SquareMark::last_move: return {3, "[]"};
    case SquareMark::check: return {1, "!!"};
    case SquareMark::hinted: return {5, "()"};
    case SquareMark::selected: return {2, "{}"};
    case SquareMark::capturable: return {5, "**"};
    case SquareMark::cursor: return {4, "><"};
    case SquareMark::premove: return {5, "{}"};
    case SquareMark::wrong_move: return {1, "??"};
    case SquareMark::right_move: return {2, "()"};
    case SquareMark::cold: return {4, "  "};
    case SquareMark::mild: return {2, "  "};
    case SquareMark::warm: return {3, "  "};
    case SquareMark::hot: return {1, "  "};
    }
    return shade == Color::white ? PlainMark{6, "  "} : PlainMark{8, "  "};
}

SquareStyle marked_style(SquareMark mark, BoardTheme theme, Square square) {
    const auto [red, green, blue] = marked_color(drawing::plain_colors_of(theme).of(square), mark);
    const auto [basic_color, brackets] = plain_mark_of(mark, square.shade());
    return {{red, green, blue, basic_color}, brackets};
}

void add_heatmap(drawing::BoardDiagram& diagram, const HeatmapOverlay& heatmap) {
    constexpr EnumArray<HeatmapOverlay::HeatLevel, SquareMark, 4> marks{
        SquareMark::cold, SquareMark::mild, SquareMark::warm, SquareMark::hot};
    diagram.arrows.clear();
    for (const Square square : all_squares)
        if (const auto spot = heatmap.spots[square]) {
            diagram.marks[square] = marks[spot->warmth];
            diagram.numbers[square] = std::clamp(spot->score, -999, 9999);
        }
}

} // namespace

/// A later mark covers an earlier one.
drawing::BoardDiagram diagram_of(const BoardState& board_state, BoardTheme theme) {
    const Highlight& highlight = board_state.highlight;
    drawing::BoardDiagram diagram{.pieces = board_state.position.pieces,
                                  .bottom = board_state.bottom,
                                  .theme = theme,
                                  .arrows = board_state.shapes};
    if (!highlight.comparison)
        mark_move(diagram, board_state.last_move, SquareMark::last_move);
    if (board_state.checked_king)
        diagram.marks[*board_state.checked_king] = SquareMark::check;
    for (const Square square : highlight.squares)
        diagram.marks[square] = SquareMark::hinted;
    mark_move(diagram, highlight.wrong_move, SquareMark::wrong_move);
    mark_move(diagram, highlight.right_move, SquareMark::right_move);
    if (highlight.comparison) {
        mark_move(diagram, highlight.comparison->played, SquareMark::wrong_move);
        mark_move(diagram, highlight.comparison->better, SquareMark::right_move);
    }
    if (highlight.heatmap)
        add_heatmap(diagram, *highlight.heatmap);
    return diagram;
}

SquareStyle square_style_of(const drawing::BoardDiagram& diagram, Square square) {
    const SquareMark mark = diagram.marks[square];
    if (mark == SquareMark::none || mark == SquareMark::last_move)
        for (const ArrowOrCircle& arrow : diagram.arrows)
            if (arrow.from == square || arrow.to == square)
                return {terminal_color_of(arrow.hue), "<>"};
    SquareStyle style = marked_style(mark, diagram.theme, square);
    if (const auto number = diagram.numbers[square])
        style.number = std::to_string(*number);
    return style;
}

/// Pieces without an edge stand on these, so they are lighter than the arrows of a picture.
TerminalColor terminal_color_of(ArrowOrCircle::Hue hue) {
    return EnumArray<ArrowOrCircle::Hue, TerminalColor, 4>{
        {{{0, 175, 135, 10}, {215, 95, 0, 9}, {215, 175, 0, 11}, {95, 95, 255, 12}}}}[hue];
}

Square square_at(Color bottom, int column, int row) {
    const int index = (board_size - 1 - row) * board_size + column;
    return Square(bottom == Color::white ? index : square_count - 1 - index);
}

void draw_legend(Canvas& canvas, ScreenPoint point, const Highlight::MoveComparison& comparison,
                 bool uses_tints) {
    const auto add = [&](SquareMark mark, const std::string& meaning) {
        const SquareStyle style = marked_style(mark, {}, {});
        point = canvas.write(point, uses_tints ? "  " : style.brackets,
                             {palette::black_piece, style.background});
        point = canvas.write(point, " " + meaning + " ");
    };
    if (comparison.played != comparison.better)
        add(SquareMark::wrong_move, "played " + comparison.played_san);
    add(SquareMark::right_move,
        (comparison.played != comparison.better ? "better " : "well found: ") +
            comparison.better_san);
}

} // namespace heatmate::views
