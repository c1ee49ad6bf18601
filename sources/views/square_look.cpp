
#include "views/square_look.hpp"

#include "core/text.hpp"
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
    if (const auto& contrast = picture.highlight.contrast) {
        if (contrast->better.from == square || contrast->better.to == square)
            return {palette::better_move, "()"};
        if (contrast->played.from == square || contrast->played.to == square)
            return {palette::wrong_move, "??"};
    }
    if (std::ranges::count(picture.highlight.squares, square) > 0)
        return {palette::marked, "()"};
    if (picture.checked_king == square)
        return {palette::check, "!!"};
    for (const Shape& shape : picture.shapes)
        if (shape.from == square || shape.to == square)
            return {palette::drawn.at(index_of(shape.hue)), "<>"};
    if (picture.last_move && !picture.highlight.contrast &&
        (picture.last_move->from == square || picture.last_move->to == square))
        return {is_light ? palette::light_trail : palette::dark_trail, "[]"};
    return {is_light ? palette::light_square : palette::dark_square};
}

Square square_at(Color bottom, int column, int row) {
    const int index = (board_size - 1 - row) * board_size + column;
    return Square(bottom == Color::white ? index : square_count - 1 - index);
}

std::optional<Paint> paint_of_mark(std::string_view mark) {
    if (!is_one_of(mark, {"?!", "?", "??"}))
        return std::nullopt;
    return mark == "?!" ? palette::inaccuracy : mark == "?" ? palette::mistake : palette::blunder;
}

void draw_legend(Canvas& canvas, Point point, const Highlight::Contrast& contrast,
                 bool uses_tints) {
    const auto add = [&](const char* brackets, Paint ground, const std::string& meaning) {
        point = canvas.write(point, uses_tints ? "  " : brackets, {palette::black_piece, ground});
        point = canvas.write(point, " " + meaning + " ");
    };
    if (contrast.played != contrast.better)
        add("??", palette::wrong_move, "played " + contrast.played_san);
    add("()", palette::better_move,
        (contrast.played != contrast.better ? "better " : "well found: ") + contrast.better_san);
}

void draw_captures(Canvas& canvas, Point point, const SeatCard& seat, Color victim, bool has_glyphs,
                   ColorDepth depth) {
    point = canvas.write(point, seat.captured.empty() || has_glyphs ? "  " : "  took ");
    const Ink ink = has_glyphs
                        ? Ink{paint_of(victim),
                              victim == Color::white ? palette::dark_square : palette::light_square}
                        : Ink();
    const bool has_room = has_glyphs && seat.captured.size() <= 12;
    for (const PieceKind kind : seat.captured)
        point = canvas.write(point,
                             has_glyphs ? figurine_of({victim, kind}, depth) + (has_room ? " " : "")
                                        : std::string{letter_of(kind)},
                             ink);
    if (seat.lead > 0)
        canvas.write(point, (seat.captured.empty() ? "+" : " +") + std::to_string(seat.lead));
}

std::string figurine_of(Man man, ColorDepth depth) {
    const bool is_solid = man.color == Color::black || depth != ColorDepth::none;
    std::string figurine;
    append_utf8(figurine, (is_solid ? U'\u265F' : U'\u2659') - index_of(man.kind));
    return figurine;
}

} // namespace heatmate::views
