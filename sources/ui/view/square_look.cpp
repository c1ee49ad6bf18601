
#include "ui/view/square_look.hpp"

#include "core/unicode.hpp"

#include <algorithm>

namespace heatmate::ui {
namespace {

Paint heat_paint(int score, int best) {
    const int behind = best - score;
    if (behind <= static_cast<int>(HeatmapBot::margin))
        return palette::hot;
    return behind <= 40 ? palette::warm : behind <= 100 ? palette::mild : palette::cold;
}

} // namespace

SquareLook look_of(const Scene& scene, Square square) {
    const bool is_light = square.shade() == Color::white;
    if (scene.heatmap && scene.heatmap->best_score_on[square]) {
        const int score = *scene.heatmap->best_score_on[square];
        return {heat_paint(score, total_of(scene.heatmap->candidates.front().terms)), "  ",
                std::to_string(std::clamp(score, -999, 9999))};
    }
    if (std::ranges::count(scene.marked, square) > 0)
        return {palette::marked, "()"};
    if (scene.checked_king == square)
        return {palette::check, "!!"};
    if (scene.last_move && (scene.last_move->from == square || scene.last_move->to == square))
        return {is_light ? palette::light_trail : palette::dark_trail, "[]"};
    return {is_light ? palette::light_square : palette::dark_square};
}

Square square_at(Color bottom, int column, int row) {
    const int index = (board_size - 1 - row) * board_size + column;
    return Square(bottom == Color::white ? index : square_count - 1 - index);
}

std::string figurine_of(Man man, ColorDepth depth) {
    const bool is_solid = man.color == Color::black || depth != ColorDepth::none;
    std::string figurine;
    append_utf8(figurine, (is_solid ? U'\u265F' : U'\u2659') - index_of(man.kind));
    return figurine;
}

} // namespace heatmate::ui
