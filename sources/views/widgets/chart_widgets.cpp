// The layout of the widgets that draw numbers: bar charts, graphs and progress bars.

#include "core/unicode.hpp"
#include "views/palette.hpp"
#include "views/review_display.hpp"
#include "views/widgets/widget_layout.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::views {

namespace {

std::string repeated(std::string_view sign, long count) {
    std::string text;
    for (; count > 0; --count)
        text += sign;
    return text;
}

/// The block that fills the lower part of a cell, from 0 to 1.
std::string block_for(double fill) {
    constexpr std::u32string_view blocks = U" ▁▂▃▄▅▆▇█";
    std::string block;
    append_utf8(block, blocks[std::lround(std::clamp(fill, 0.0, 1.0) * 8)]);
    return block;
}

/// One cell of the evaluation graph. `fill` is the part of its height that White's share covers.
StyledRun evaluation_cell(double fill, bool is_current, bool is_midline,
                          const LayoutOptions& options) {
    const TextStyle style = is_current ? TextStyle{palette::light_square, palette::focus}
                                       : TextStyle{palette::white_share, palette::black_share};
    if (!options.has_block_graphics())
        return {0, is_current ? "|" : is_midline ? "-" : fill >= 0.5 ? "#" : " ", style};
    if (fill > 0 && fill < 1)
        return {0, block_for(fill), style};
    // A full cell is painted as background, which leaves no seams between rows.
    return {0, " ", fill >= 1 ? TextStyle{style.background, style.text} : style};
}

std::vector<StyledRow> evaluation_rows(const Graph& graph, const LayoutOptions& options) {
    const int height = options.graph_height;
    std::vector<StyledRow> rows(height);
    std::size_t earlier_ply = 0;
    for (int column = 0; column < options.width; ++column) {
        const std::size_t ply = ply_in_column(graph.values, column, options.width);
        const bool is_current =
            graph.current && *graph.current <= ply && (column == 0 || *graph.current > earlier_ply);
        earlier_ply = ply;
        const double value = graph.values[ply];
        const int edge = std::min(static_cast<int>((1 - value) * height), height - 1);
        const Tone mark = tone_of_mark(mark_in_column(graph.marks, column, options.width));
        for (int row = 0; row < height; ++row) {
            StyledRun cell = evaluation_cell(value * height - (height - 1 - row), is_current,
                                             2 * row + 1 == height, options);
            if (row == edge && mark != Tone::plain)
                cell = {0, "●", {text_style_of(mark).text, cell.style.background}};
            rows[row].add_at(column, cell.text, cell.style, intent::GoToPly{ply});
        }
    }
    return rows;
}

std::vector<StyledRow> column_rows(const Graph& graph, const LayoutOptions& options) {
    constexpr int widest_column = 6;
    const int height = options.graph_height;
    const int left = std::max(width_of(graph.top_label), width_of(graph.bottom_label));
    const int count = static_cast<int>(graph.values.size());
    const int room = options.width - left - 2;
    const int pitch = std::clamp(room / count, 1, widest_column);
    const int columns = std::min(count, room);
    std::vector<StyledRow> rows(height);
    for (int row = 0; row < height; ++row) {
        const std::string& label = row == 0 ? graph.top_label : graph.bottom_label;
        rows[row].add(right_aligned(row == 0 || row == height - 1 ? label : "", left) + " │",
                      {.faint = true});
        std::string cells;
        for (int column = 0; column < columns; ++column) {
            const double fill =
                graph.values[ply_in_column(graph.values, column, columns)] * height -
                (height - 1 - row);
            cells += repeated(options.has_unicode ? block_for(fill)
                              : fill >= 0.5       ? "#"
                                                  : " ",
                              std::max(pitch - 1, 1)) +
                     (pitch > 1 ? " " : "");
        }
        rows[row].add(cells, {.text = palette::remark});
    }
    return rows;
}

} // namespace

void add_bar(StyledRow& row, int column, int width, double share, const LayoutOptions& options) {
    const long filled = std::lround(std::clamp(share, 0.0, 1.0) * width);
    row.add_at(column, repeated("━", filled), {.text = palette::remark, .bold = true})
        .add(repeated(options.has_unicode ? "─" : ".", width - filled), {.faint = true});
}

void lay_out_rows(const BarChart& chart, const LayoutOptions& options, WidgetLayout& layout) {
    constexpr int figure_width = 4;
    constexpr int narrowest_bar = 6;
    constexpr int widest_bar = 40;
    int label_width = 0;
    int remark_width = 0;
    for (const BarChart::Bar& bar : chart.bars) {
        label_width = std::max(label_width, width_of(bar.label));
        remark_width = std::max(remark_width, width_of(bar.remark) + 1);
    }
    label_width = std::min(label_width, options.width / 2);
    const int left = label_width + figure_width + 2;
    // In a narrow panel each remark goes under its bar.
    const bool has_room = left + narrowest_bar + remark_width <= options.width;
    const int bar_width =
        std::min(options.width - left - (has_room ? remark_width : 0), widest_bar);
    lay_out_rows(Prose{chart.title, Tone::strong}, options, layout);
    for (const BarChart::Bar& bar : chart.bars) {
        StyledRow& row = layout.rows.emplace_back();
        row.add(shortened(bar.label, label_width))
            .add_at(label_width + 1, right_aligned(bar.figure, figure_width), {.bold = true});
        add_bar(row, left, bar_width, bar.share, options);
        if (has_room)
            row.add(" " + bar.remark, {.faint = true});
        else if (!bar.remark.empty())
            for (StyledRow& more : wrapped_rows(bar.remark, {.faint = true}, 2, options.width))
                layout.rows.push_back(std::move(more));
    }
}

void lay_out_rows(const Graph& graph, const LayoutOptions& options, WidgetLayout& layout) {
    if (graph.values.empty() || options.graph_height < 1)
        return;
    for (StyledRow& row : graph.kind == Graph::Kind::evaluation ? evaluation_rows(graph, options)
                                                                : column_rows(graph, options))
        layout.rows.push_back(std::move(row));
}

void lay_out_rows(const ProgressBar& bar, const LayoutOptions& options, WidgetLayout& layout) {
    constexpr int widest_bar = 40;
    lay_out_rows(Prose{bar.label + "..."}, options, layout);
    if (!bar.percent)
        return;
    StyledRow& row = layout.rows.emplace_back();
    add_bar(row, 0, std::min(options.width - 5, widest_bar), *bar.percent / 100.0, options);
    row.add(right_aligned(std::to_string(*bar.percent) + "%", 5));
}

} // namespace heatmate::views
