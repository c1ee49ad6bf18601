
#include "views/line/line_printer.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/terminal.hpp"
#include "views/line/speech.hpp"
#include "views/menu_layout.hpp"
#include "views/page_layout.hpp"
#include "views/review_display.hpp"
#include "views/widgets/widget_layout.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <variant>

namespace heatmate::views {
namespace {

constexpr std::size_t page_width = 79;

std::string as_block(const std::vector<std::string>& lines) {
    return lines.empty() ? "" : join(lines, "\n") + "\n";
}

constexpr int rows_a_side = 4;

/// The rows count up from the level line.
char graph_sign(const ReviewSummary& summary, int row, int column, int columns) {
    if (row == 0)
        return mark_in_column(summary.marks, column, columns).empty() ? '-' : 'o';
    const double height = summary.graph[ply_in_column(summary.graph, column, columns)];
    const long bar = std::lround((2 * height - 1) * rows_a_side);
    return (row > 0 ? bar >= row : bar <= row) ? '#' : ' ';
}

/// White's chances through the game, as bars up and down from a level line, with an `o` on that
/// for each mistake.
std::vector<std::string> graph_lines(const ReviewSummary& summary, std::size_t width) {
    const int most_columns = static_cast<int>(width) - 11;
    const int positions = static_cast<int>(summary.graph.size());
    const int columns = std::min(positions * std::max(most_columns / positions, 1), most_columns);
    std::vector<std::string> lines;
    for (int row = rows_a_side; row >= -rows_a_side; --row) {
        std::string line = padded(row == rows_a_side    ? "  White"
                                  : row == -rows_a_side ? "  Black"
                                  : row == 0            ? "  level"
                                                        : "",
                                  8) +
                           "|";
        for (int column = 0; column < columns; ++column)
            line += graph_sign(summary, row, column, columns);
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    const std::string last = std::to_string(summary.last_move);
    lines.push_back(
        padded("  move   " + std::to_string(summary.first_move), 9 + columns - last.size()) + last);
    return lines;
}

struct EventPrinter {
    const PlainOutputOptions& format;

    std::string operator()(const Notice& notice) const {
        return notice.text.written().empty() ? ""
               : notice.is_for_scripts()     ? printable(notice.text.written()) + "\n"
                                             : sentence(notice.text.written());
    }

    std::string operator()(const TextPage& page) const {
        return sentence(page.title) +
               as_block(
                   laid_out(page.entries, std::min(page_width, format.width.value_or(page_width))));
    }

    std::string operator()(const RevealPanel& /*request*/) const { return ""; }
    std::string operator()(const RingBell& /*bell*/) const { return ""; }

    std::string operator()(const CopyToClipboard& copy) const {
        return as_block(printable_lines(copy.text));
    }

    std::string operator()(const Narration& narration) const {
        std::string text;
        for (const Widget& widget : narration.widgets)
            if (const auto* page = std::get_if<TextPage>(&widget))
                text += (*this)(*page);
            else if (const auto* prose = std::get_if<Prose>(&widget))
                text += sentence(prose->text.written());
            else if (std::holds_alternative<Form>(widget) ||
                     std::holds_alternative<ButtonRow>(widget))
                // Nothing can be clicked here, so these say what to type.
                for (const std::string& line : spoken_widget(widget))
                    text += sentence(line);
            else if (const auto* graph = std::get_if<Graph>(&widget))
                text += drawn(widget) + sentence(as_sentence(graph->summary));
            else
                text += drawn(widget);
        return text;
    }

    std::string drawn(const Widget& widget) const {
        const LayoutOptions options{
            .width = static_cast<int>(std::min(page_width, format.width.value_or(page_width))) - 2};
        WidgetLayout layout;
        lay_out(widget, options, layout);
        const int long_rows = layout.is_list
                                  ? std::min(layout.long_rows, static_cast<int>(most_rows_told))
                                  : layout.long_rows;
        for (int row = 0; row < long_rows; ++row)
            layout.rows.push_back(layout.long_row(row));
        Canvas canvas(options.width + 2, static_cast<int>(layout.rows.size()));
        for (int row = 0; row < canvas.height(); ++row)
            draw_row(canvas, {{2, row}, options.width, 1}, layout.rows[row]);
        canvas.replace_graphics();
        return lines_of(canvas);
    }

    std::string operator()(const HowToMove& tip) const {
        return sentence((tip.side ? "You have " + name_of(*tip.side) + ". " : "") +
                        (format.style == DisplayStyle::ascii ? "wN is a white knight. " : "") +
                        "Move as in g1 f3 or Nf3. Or type help.");
    }

    std::string full_screen_offer() const {
        if (!format.offers_full_screen)
            return "";
        constexpr std::string_view offer =
            " Type f and Enter for the full screen, with a real board and the mouse. ";
        std::string text;
        for (const std::string& line : wrapped(offer, *format.width))
            text += escape_for(selection_style(format.depth), format.depth) + line +
                    escape_for({}, format.depth) + "\n";
        return text;
    }

    std::string operator()(const Question& question) const {
        if (question.title.empty() || question.banner.empty() || !format.width)
            return question.title.empty() ? ""
                                          : (*this)(TextPage{question.title, entries_of(question)});
        const std::vector<MenuItem> items = menu_layout(question, static_cast<int>(*format.width));
        Canvas canvas(static_cast<int>(*format.width), menu_height(items));
        constexpr TextStyle heading_style{.text = palette::remark, .bold = true};
        for (const auto& [start, text, is_choice] : items)
            canvas.write(start, text, is_choice ? TextStyle() : heading_style);
        return full_screen_offer() + sentence(question.title) + lines_of(canvas) + "\n";
    }

    std::string operator()(const BoardState& board_state) const {
        return "\n" + lines_of(draw_diagram(board_state, format));
    }

    std::string lines_of(const Canvas& canvas) const {
        std::string text;
        for (int row = 0; row < canvas.height(); ++row)
            text += (format.depth == ColorDepth::none
                         ? canvas.text_of_row(row)
                         : canvas.painted(row, 0, canvas.used_width(row), format.depth)) +
                    "\n";
        return format.width && format.depth == ColorDepth::none
                   ? replace_all(text, "\u265F", "\u265F\uFE0E")
                   : text;
    }

    std::string operator()(const ReviewSummary& summary) const {
        std::string text = summary.opening.empty() ? "" : sentence("Opening: " + summary.opening);
        text += as_block(
                    graph_lines(summary, std::min(page_width, format.width.value_or(page_width)))) +
                summary.accuracy + "\n";
        for (const Color side : both_colors)
            text += sentence("  " + name_of(side) + ", " + shortened(summary.names[side], 24) +
                             ": " + summary.counts[side]);
        return text + (summary.mates.empty() ? "" : sentence(mates_text(summary) + "."));
    }

    std::string sentence(std::string_view text) const {
        return format.width ? as_block(wrapped(printable(text), *format.width, 2))
                            : printable(text) + "\n";
    }
};

} // namespace

PlainOutputOptions line_format_for(const Appearance& appearance,
                                   const platform::Environment& environment) {
    constexpr int narrowest = 20;
    PlainOutputOptions format{appearance.style, color_depth(environment, appearance.color)};
    if (environment.output_is_terminal)
        format.width = std::max(platform::window_size().columns - 1, narrowest);
    format.theme = appearance.theme;
    format.offers_full_screen = environment.input_is_terminal && environment.has_capable_terminal();
    return format;
}

std::string printed(const Event& event, const PlainOutputOptions& format) {
    return format.style == DisplayStyle::speech ? as_block(spoken(event))
                                                : std::visit(EventPrinter{format}, event);
}

void print(const std::vector<Event>& events, const PlainOutputOptions& format,
           platform::Console& console) {
    for (const Event& event : events) {
        const auto* notice = std::get_if<Notice>(&event);
        if (notice != nullptr && notice->kind == Notice::Kind::warning) {
            console.out.flush();
            console.errors << printed(event, format);
        } else if (const auto* copy = std::get_if<CopyToClipboard>(&event);
                   copy != nullptr && console.environment.has_capable_terminal()) {
            console.out << clipboard_escape(copy->text) << printed(copy->confirmation, format);
        } else if (std::holds_alternative<RingBell>(event)) {
            console.out << (console.environment.output_is_terminal ? "\a" : "");
        } else {
            console.out << printed(event, format);
        }
    }
}

} // namespace heatmate::views
