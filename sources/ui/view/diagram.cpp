
#include "ui/view/diagram.hpp"

#include "core/unicode.hpp"
#include "ui/view/square_look.hpp"
#include "ui/view/wording.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::ui {
namespace {

constexpr int diagram_width = 79;
constexpr int left_margin = 3;
constexpr std::size_t panel_width = 33;

/// The measures of a style. Only the `ascii` style has lines between its squares.
struct Grid {
    int cell_width;
    int line_width;

    int column_of(int file) const { return left_margin + file * (cell_width + line_width); }
    int row_of(int rank) const { return line_width + rank * (1 + line_width); }
};

std::string symbol_for(const std::optional<Man>& man, Style style, ColorDepth depth) {
    if (style == Style::ascii)
        return man ? std::string{adjective_of(man->color).front(), letter_of(man->kind)} : "  ";
    if (!man)
        return style == Style::unicode && depth != ColorDepth::none ? " " : ".";
    return style == Style::unicode ? figurine_of(*man, depth) : std::string{letter_of(*man)};
}

void draw_grid_lines(Canvas& canvas, const Grid& grid) {
    for (int row = 0; row < grid.row_of(board_size); ++row)
        for (int column = 0; column <= board_size; ++column)
            canvas.write({grid.column_of(column) - 1, row},
                         row % 2 == 1          ? "|"
                         : column < board_size ? "+" + std::string(grid.cell_width, '-')
                                               : "+");
}

void draw_squares(Canvas& canvas, const Scene& scene, const Grid& grid, Style style,
                  ColorDepth depth) {
    for (int row = 0; row < board_size; ++row) {
        for (int column = 0; column < board_size; ++column) {
            const Square square = square_at(scene.bottom, column, row);
            const SquareLook look = look_of(scene, square);
            const std::optional<Man> man =
                look.number.empty() ? scene.position.men[square] : std::nullopt;
            const std::string text =
                look.number.empty()
                    ? look.brackets[0] + symbol_for(man, style, depth) + look.brackets[1]
                    : right_aligned(look.number, 3);
            const Ink ink{paint_of(man ? man->color : Color::black), look.ground,
                          man && man->color == Color::white};
            canvas.write({grid.column_of(column), grid.row_of(row)}, padded(text, grid.cell_width),
                         ink);
            canvas.write({0, grid.row_of(row)}, std::string{digit_of(square.rank())});
            canvas.write({grid.column_of(column) + 1, grid.row_of(board_size)},
                         std::string{letter_of(square.file())});
        }
    }
}

std::vector<std::string> seat_lines(const Scene& scene, Color color) {
    const SeatCard& seat = scene.seats[color];
    const std::string clock = seat.clock ? "  " + clock_face(*seat.clock) : "";
    const std::string title = name_of(color) + (seat.name.empty() ? "" : ": " + seat.name);
    return {shortened(title, panel_width - clock.size()) + clock,
            (seat.captured.empty() ? "  " : "  took ") + captures_text(seat)};
}

std::vector<std::string> game_panel(const Scene& scene, std::size_t height) {
    std::vector<std::string> facts{""};
    if (scene.sheet.shown > 0)
        facts.push_back("Last move " + scene.sheet.labelled(scene.sheet.shown - 1));
    if (scene.score)
        facts.push_back(score_text(*scene.score));
    for (const std::string& line : wrapped(scene.status, panel_width))
        facts.push_back(line);
    facts.emplace_back();
    std::ranges::copy(seat_lines(scene, scene.bottom), std::back_inserter(facts));

    std::vector<std::string> lines = seat_lines(scene, opposite(scene.bottom));
    lines.push_back(shortened(scene.opening, panel_width));
    const std::size_t room = height - facts.size() - lines.size();
    const std::vector<std::string> rows = scene.sheet.rows(scene.sheet.shown);
    std::ranges::copy(std::span(rows).last(std::min(room, rows.size())), std::back_inserter(lines));
    lines.resize(height - facts.size());
    std::ranges::copy(facts, std::back_inserter(lines));
    return lines;
}

std::vector<std::string> heatmap_panel(const HeatmapView& heatmap) {
    std::vector<std::string> lines =
        wrapped("A number is the score of the best move to that square; 100 is a pawn. The bot "
                "picks among its top three, if within 15 of the best.",
                panel_width);
    lines.emplace_back();
    for (const HeatmapView::Candidate& candidate : heatmap.candidates)
        std::ranges::copy(wrapped(candidate_text(candidate), panel_width, 2),
                          std::back_inserter(lines));
    return lines;
}

} // namespace

Canvas draw_diagram(const Scene& scene, Style style, ColorDepth depth) {
    const Grid grid = style == Style::ascii ? Grid{4, 1} : Grid{scene.heatmap ? 4 : 3, 0};
    const int board_height = grid.row_of(board_size) + 1;
    const std::vector<std::string> panel = scene.heatmap
                                               ? heatmap_panel(*scene.heatmap)
                                               : game_panel(scene, style == Style::ascii ? 18 : 14);

    Canvas canvas(diagram_width, std::max(board_height, static_cast<int>(panel.size())));
    if (grid.line_width > 0)
        draw_grid_lines(canvas, grid);
    draw_squares(canvas, scene, grid, style, depth);
    int row = 0;
    for (const std::string& line : panel)
        canvas.write({grid.column_of(board_size) + 3, row++}, line);
    return canvas;
}

} // namespace heatmate::ui
