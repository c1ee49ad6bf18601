
#include "views/square_look.hpp"

#include "core/unicode.hpp"

#include <algorithm>

namespace heatmate::views {
SquareLook look_of(const Picture& picture, Square square) {
    const bool is_light = square.shade() == Color::white;
    if (const auto& heatmap = picture.highlight.heatmap; heatmap && heatmap->spots[square]) {
        constexpr EnumArray<Heatmap::Warmth, Paint, 4> paints{palette::cold, palette::mild,
                                                              palette::warm, palette::hot};
        const auto [score, warmth] = *heatmap->spots[square];
        return {paints[warmth], "  ", std::to_string(std::clamp(score, -999, 9999))};
    }
    if (std::ranges::count(picture.highlight.squares, square) > 0)
        return {palette::marked, "()"};
    if (picture.checked_king == square)
        return {palette::check, "!!"};
    for (const Shape& shape : picture.shapes)
        if (shape.from == square || shape.to == square)
            return {palette::drawn.at(index_of(shape.hue)), "<>"};
    if (picture.last_move && (picture.last_move->from == square || picture.last_move->to == square))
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

} // namespace heatmate::views
