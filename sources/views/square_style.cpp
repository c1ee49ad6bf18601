
#include "views/square_style.hpp"

#include <algorithm>

namespace heatmate::views {
SquareStyle square_style_of(const BoardState& board_state, Square square) {
    const bool is_light = square.shade() == Color::white;
    if (const auto& heatmap = board_state.highlight.heatmap; heatmap && heatmap->spots[square]) {
        constexpr EnumArray<HeatmapOverlay::HeatLevel, TerminalColor, 4> paints{
            palette::cold, palette::mild, palette::warm, palette::hot};
        const auto [score, warmth] = *heatmap->spots[square];
        return {paints[warmth], "  ", std::to_string(std::clamp(score, -999, 9999))};
    }
    if (const auto& comparison = board_state.highlight.comparison) {
        if (comparison->better.from == square || comparison->better.to == square)
            return {palette::better_move, "()"};
        if (comparison->played.from == square || comparison->played.to == square)
            return {palette::wrong_move, "??"};
    }
    if (const auto& move = board_state.highlight.right_move;
        move && (move->from == square || move->to == square))
        return {palette::better_move, "()"};
    if (const auto& move = board_state.highlight.wrong_move;
        move && (move->from == square || move->to == square))
        return {palette::wrong_move, "??"};
    if (std::ranges::count(board_state.highlight.squares, square) > 0)
        return {palette::marked, "()"};
    if (board_state.checked_king == square)
        return {palette::check, "!!"};
    for (const ArrowOrCircle& shape : board_state.shapes)
        if (shape.from == square || shape.to == square)
            return {palette::drawn.at(index_of(shape.hue)), "<>"};
    if (board_state.last_move && !board_state.highlight.comparison &&
        (board_state.last_move->from == square || board_state.last_move->to == square))
        return {is_light ? palette::light_last_move : palette::dark_last_move, "[]"};
    return {is_light ? palette::light_square : palette::dark_square};
}

Square square_at(Color bottom, int column, int row) {
    const int index = (board_size - 1 - row) * board_size + column;
    return Square(bottom == Color::white ? index : square_count - 1 - index);
}

void draw_legend(Canvas& canvas, ScreenPoint point, const Highlight::MoveComparison& comparison,
                 bool uses_tints) {
    const auto add = [&](const char* brackets, TerminalColor background,
                         const std::string& meaning) {
        point =
            canvas.write(point, uses_tints ? "  " : brackets, {palette::black_piece, background});
        point = canvas.write(point, " " + meaning + " ");
    };
    if (comparison.played != comparison.better)
        add("??", palette::wrong_move, "played " + comparison.played_san);
    add("()", palette::better_move,
        (comparison.played != comparison.better ? "better " : "well found: ") +
            comparison.better_san);
}

} // namespace heatmate::views
