#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/san.hpp"
#include "rules/clock.hpp"
#include "views/flow.hpp"
#include "views/line/line_printer.hpp"
#include "views/square_look.hpp"
#include "views/wording.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>

namespace heatmate::views {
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

void draw_squares(Canvas& canvas, const Picture& picture, const Grid& grid, Style style,
                  ColorDepth depth) {
    for (int row = 0; row < board_size; ++row) {
        for (int column = 0; column < board_size; ++column) {
            const Square square = square_at(picture.bottom, column, row);
            const SquareLook look = look_of(picture, square);
            const std::optional<Man> man =
                look.number.empty() ? picture.position.men[square] : std::nullopt;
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

std::vector<std::string> seat_lines(const Picture& picture, Color color) {
    const SeatCard& seat = picture.seats[color];
    const std::string clock = seat.clock ? "  " + clock_face(*seat.clock) : "";
    const std::string title = name_of(color) + (seat.name.empty() ? "" : ": " + seat.name);
    return {shortened(title, panel_width - clock.size()) + clock, captures_text(seat)};
}

std::vector<std::string> game_panel(const Picture& picture, std::size_t height) {
    std::vector<std::string> facts{""};
    if (picture.sheet.shown > 0) {
        const ScoreSheet::Line& last = picture.sheet.moves[picture.sheet.shown - 1];
        facts.push_back("Last move " + move_label(last.number, last.mover) + " " + last.san);
    }
    if (picture.score)
        facts.push_back(score_text(*picture.score));
    for (const std::string& line : wrapped(picture.status, panel_width))
        facts.push_back(line);
    facts.emplace_back();
    std::ranges::copy(seat_lines(picture, picture.bottom), std::back_inserter(facts));

    std::vector<std::string> lines = seat_lines(picture, opposite(picture.bottom));
    lines.push_back(shortened(picture.opening, panel_width));
    const std::size_t room = height - facts.size() - lines.size();
    const std::vector<std::string> rows = picture.sheet.rows(picture.sheet.shown);
    std::ranges::copy(std::span(rows).last(std::min(room, rows.size())), std::back_inserter(lines));
    lines.resize(height - facts.size());
    std::ranges::copy(facts, std::back_inserter(lines));
    return lines;
}

/// Nothing can be pointed at here, so the present word is told by its brackets.
std::vector<std::string> lines_of(const Panel& panel, int most_rows) {
    const Flow flow(panel, panel_width, 2);
    const int top = flow.top_for(most_rows, flow.rows());
    std::vector<std::string> lines;
    for (int row = top; row < std::min(top + most_rows, flow.rows()); ++row) {
        std::string line;
        for (const auto& [word, column, tone] : flow.row(row))
            line = padded(line, column) +
                   (tone == Word::Tone::present ? "[" + word->text + "]" : word->text);
        lines.push_back(shortened(line, panel_width));
    }
    return lines;
}

std::vector<std::string> own_panels(const Picture& picture, int height) {
    std::vector<std::string> lines;
    const auto add = [&](const std::vector<std::string>& more) {
        std::ranges::copy(more, std::back_inserter(lines));
    };
    for (const Color color : both_colors)
        if (!picture.seats[color].name.empty())
            add({seat_lines(picture, color).front()});
    if (!picture.opening.empty())
        add({shortened(picture.opening, panel_width)});
    std::vector<std::string> facts = wrapped(picture.status, panel_width);
    if (picture.score)
        facts.insert(facts.begin(), score_text(*picture.score));
    for (const Panel& panel : picture.panels) {
        add(lines.empty() ? std::vector<std::string>() : std::vector<std::string>(1));
        add(lines_of(panel, height - static_cast<int>(lines.size() + facts.size()) - 1));
    }
    lines.emplace_back();
    add(facts);
    return lines;
}

std::vector<std::string> heatmap_panel(const Heatmap& heatmap) {
    std::vector<std::string> lines = wrapped(heatmap.legend, panel_width);
    lines.emplace_back();
    for (const std::string& candidate : heatmap.candidates)
        std::ranges::copy(wrapped(candidate, panel_width, 2), std::back_inserter(lines));
    return lines;
}

} // namespace

Canvas draw_diagram(const Picture& picture, Style style, ColorDepth depth) {
    const Grid grid =
        style == Style::ascii ? Grid{4, 1} : Grid{picture.highlight.heatmap ? 4 : 3, 0};
    const int board_height = grid.row_of(board_size) + 1;
    const int panel_height = style == Style::ascii ? 18 : 14;
    const std::vector<std::string> panel =
        picture.highlight.heatmap ? heatmap_panel(*picture.highlight.heatmap)
        : picture.panels.empty()  ? game_panel(picture, panel_height)
                                  : own_panels(picture, panel_height);
    Canvas canvas(diagram_width, std::max(board_height, static_cast<int>(panel.size())));
    if (grid.line_width > 0)
        draw_grid_lines(canvas, grid);
    draw_squares(canvas, picture, grid, style, depth);
    int row = 0;
    for (const std::string& line : panel)
        canvas.write({grid.column_of(board_size) + 3, row++}, line);
    return canvas;
}

} // namespace heatmate::views
