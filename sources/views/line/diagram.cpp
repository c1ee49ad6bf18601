#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/san.hpp"
#include "rules/clock.hpp"
#include "views/line/line_printer.hpp"
#include "views/piece_symbols.hpp"
#include "views/player_display.hpp"
#include "views/square_style.hpp"
#include "views/widgets/linked_text_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>

namespace heatmate::views {
namespace {

constexpr int diagram_width = 79;
constexpr int left_margin = 3;
constexpr std::size_t panel_width = 33;

/// The measures of a board. The `ascii` style has lines between its squares, unless a terminal can
/// colour them.
struct BoardGrid {
    int cell_width;
    int cell_height = 1;
    int line_width = 0;

    int column_of(int file) const { return left_margin + file * (cell_width + line_width); }
    int row_of(int rank) const { return line_width + rank * (cell_height + line_width); }
};

/// A pipe's reader may not see the colours, so it keeps the brackets.
bool uses_tints(const PlainOutputOptions& format) {
    return format.width && format.depth != ColorDepth::none;
}

BoardGrid grid_for(const BoardState& board_state, const PlainOutputOptions& format) {
    if (format.style != DisplayStyle::ascii)
        return {board_state.highlight.heatmap ? 4 : 3};
    return uses_tints(format) ? BoardGrid{4, 2} : BoardGrid{4, 1, 1};
}

std::string symbol_for(const std::optional<ColoredPiece>& piece, DisplayStyle style,
                       ColorDepth depth) {
    if (style == DisplayStyle::ascii)
        return piece ? two_letters_of(*piece) : "  ";
    if (!piece)
        return style == DisplayStyle::unicode && depth != ColorDepth::none ? " " : ".";
    return style == DisplayStyle::unicode ? figurine_of(*piece, depth)
                                          : std::string{letter_of(*piece)};
}

void draw_grid_lines(Canvas& canvas, const BoardGrid& grid) {
    for (int row = 0; row < grid.row_of(board_size); ++row)
        for (int column = 0; column <= board_size; ++column)
            canvas.write({grid.column_of(column) - 1, row},
                         row % 2 == 1          ? "|"
                         : column < board_size ? "+" + std::string(grid.cell_width, '-')
                                               : "+");
}

void draw_squares(Canvas& canvas, const BoardState& board_state, const BoardGrid& grid,
                  const PlainOutputOptions& format) {
    const drawing::BoardDiagram diagram = diagram_of(board_state, format.theme);
    for (int row = 0; row < board_size; ++row) {
        for (int column = 0; column < board_size; ++column) {
            const Square square = square_at(board_state.bottom, column, row);
            const SquareStyle square_style = square_style_of(diagram, square);
            const std::optional<ColoredPiece> piece =
                square_style.number.empty() ? board_state.position.pieces[square] : std::nullopt;
            const std::string_view brackets = uses_tints(format) ? "  " : square_style.brackets;
            const std::string text =
                square_style.number.empty()
                    ? brackets[0] + symbol_for(piece, format.style, format.depth) + brackets[1]
                    : right_aligned(square_style.number, 3);
            const TextStyle text_style{terminal_color_of(piece ? piece->color : Color::black),
                                       square_style.background,
                                       piece && piece->color == Color::white};
            const ScreenPoint corner{grid.column_of(column), grid.row_of(row)};
            const int text_row = corner.row + grid.cell_height - 1;
            canvas.fill({corner, grid.cell_width, grid.cell_height}, {U' ', text_style});
            canvas.write({corner.column, text_row}, text, text_style);
            canvas.write({grid.line_width > 0 || !uses_tints(format) ? 0 : 1, text_row},
                         std::string{digit_of(square.rank())});
            canvas.write({corner.column + 1, grid.row_of(board_size)},
                         std::string{letter_of(square.file())});
        }
    }
}

std::vector<std::string> player_lines(const BoardState& board_state, Color color,
                                      const PlainOutputOptions& format) {
    const PlayerInfo& seat = board_state.players[color];
    return {player_title(seat, color, panel_width),
            captures_text(seat, opposite(color), format.style == DisplayStyle::unicode)};
}

std::vector<std::string> game_panel(const BoardState& board_state, std::size_t height,
                                    const PlainOutputOptions& format) {
    std::vector<std::string> facts{""};
    if (board_state.sheet.shown > 0) {
        const ScoreSheet::ListedMove& last = board_state.sheet.moves[board_state.sheet.shown - 1];
        facts.push_back("Last move " + move_label(last.number, last.mover) + " " + last.san);
    }
    if (board_state.score)
        facts.push_back(score_text(*board_state.score));
    for (const std::string& line : wrapped(board_state.status, panel_width))
        facts.push_back(line);
    facts.emplace_back();
    std::ranges::copy(player_lines(board_state, board_state.bottom, format),
                      std::back_inserter(facts));

    std::vector<std::string> lines =
        player_lines(board_state, opposite(board_state.bottom), format);
    lines.push_back(shortened(board_state.opening, panel_width));
    height = std::max(height, facts.size() + lines.size());
    const std::size_t room = height - facts.size() - lines.size();
    const std::vector<std::string> rows = board_state.sheet.rows(board_state.sheet.shown);
    std::ranges::copy(std::span(rows).last(std::min(room, rows.size())), std::back_inserter(lines));
    lines.resize(height - facts.size());
    std::ranges::copy(facts, std::back_inserter(lines));
    return lines;
}

/// Linked text as plain lines. The line view cannot highlight the current word, so it has brackets.
std::vector<std::string> lines_of(const LinkedText& panel, int most_rows) {
    const LinkedTextLayout layout(panel, panel_width, 2);
    const int top = top_row_for(layout.rows(), layout.current_row(), most_rows, layout.rows());
    std::vector<std::string> lines;
    for (int row = top; row < std::min(top + most_rows, layout.rows()); ++row) {
        std::string line;
        for (const auto& [word, column, tone] : layout.row(row))
            line = padded(line, column) +
                   (tone == Tone::current ? "[" + word->text + "]" : word->text);
        lines.push_back(shortened(line, panel_width));
    }
    return lines;
}

std::vector<std::string> own_panels(const BoardState& board_state, int height) {
    std::vector<std::string> lines;
    const auto add = [&](const std::vector<std::string>& more) {
        std::ranges::copy(more, std::back_inserter(lines));
    };
    for (const Color color : both_colors)
        if (!board_state.players[color].name.empty())
            add({player_title(board_state.players[color], color, panel_width)});
    if (!board_state.opening.empty())
        add({shortened(board_state.opening, panel_width)});
    std::vector<std::string> facts = wrapped(board_state.status, panel_width);
    if (board_state.score)
        facts.insert(facts.begin(), score_text(*board_state.score));
    for (const LinkedText& panel : board_state.captions) {
        add(lines.empty() ? std::vector<std::string>() : std::vector<std::string>(1));
        add(lines_of(panel, height - static_cast<int>(lines.size() + facts.size()) - 1));
    }
    lines.emplace_back();
    add(facts);
    return lines;
}

std::vector<std::string> heatmap_panel(const HeatmapOverlay& heatmap) {
    std::vector<std::string> lines = wrapped(heatmap.legend, panel_width);
    lines.emplace_back();
    for (const std::string& candidate : heatmap.candidates)
        std::ranges::copy(wrapped(candidate, panel_width, 2), std::back_inserter(lines));
    return lines;
}

/// Below the board every row counts, so short lines share one.
std::vector<std::string> run_together(const std::vector<std::string>& panel, std::size_t width) {
    constexpr std::string_view gap = "   ";
    std::vector<std::string> lines;
    for (const std::string& line : panel) {
        const std::string text(trim(line));
        if (text.empty())
            continue;
        if (lines.empty() || display_width(lines.back() + text) + gap.size() > width)
            lines.push_back(text);
        else
            lines.back().append(gap).append(text);
    }
    return lines;
}

} // namespace

Canvas draw_diagram(const BoardState& board_state, const PlainOutputOptions& format) {
    const BoardGrid grid = grid_for(board_state, format);
    const int board_height = grid.row_of(board_size) + (board_state.highlight.comparison ? 2 : 1);
    const int beside = grid.column_of(board_size) + 3;
    const bool is_narrow = format.width && *format.width < beside + panel_width;
    const int panel_height = format.style == DisplayStyle::ascii ? grid.row_of(board_size) + 1 : 14;
    std::vector<std::string> panel =
        board_state.highlight.heatmap ? heatmap_panel(*board_state.highlight.heatmap)
        : board_state.captions.empty()
            ? game_panel(board_state, is_narrow ? 0 : panel_height, format)
            : own_panels(board_state, panel_height);
    if (is_narrow)
        panel = run_together(panel, *format.width);
    ScreenPoint point = is_narrow ? ScreenPoint{0, board_height} : ScreenPoint{beside, 0};
    Canvas canvas(diagram_width,
                  std::max(board_height, point.row + static_cast<int>(panel.size())));
    if (grid.line_width > 0)
        draw_grid_lines(canvas, grid);
    draw_squares(canvas, board_state, grid, format);
    if (const auto& comparison = board_state.highlight.comparison)
        draw_legend(canvas, {left_margin, board_height - 1}, *comparison, uses_tints(format));
    for (const std::string& line : panel)
        canvas.write({point.column, point.row++}, line);
    return canvas;
}

} // namespace heatmate::views
