
#include "ui/view/line_printer.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/terminal.hpp"
#include "ui/review/report.hpp"
#include "ui/terminal/canvas.hpp"
#include "ui/view/diagram.hpp"
#include "ui/view/speech.hpp"
#include "ui/view/wording.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <variant>
#include <vector>

namespace heatmate::ui {
namespace {

constexpr std::size_t page_width = 79;

std::string as_block(const std::vector<std::string>& lines) {
    return lines.empty() ? "" : join(lines, "\n") + "\n";
}

/// White's chances through the game, as bars up and down from a level line.
std::vector<std::string> graph_lines(const coach::Review& review) {
    constexpr int rows_a_side = 4;
    constexpr int most_columns = 68;
    const int positions = static_cast<int>(review.scores.size());
    const std::vector<double> heights = graph_heights(
        review, std::min(positions * std::max(most_columns / positions, 1), most_columns));
    std::vector<std::string> lines;
    for (int row = rows_a_side; row >= -rows_a_side; --row) {
        std::string line = padded(row == rows_a_side    ? "  White"
                                  : row == -rows_a_side ? "  Black"
                                  : row == 0            ? "  level"
                                                        : "",
                                  8) +
                           "|";
        for (const double height : heights) {
            const long bar = std::lround((2 * height - 1) * rows_a_side);
            line += row == 0 ? '-' : (row > 0 ? bar >= row : bar <= row) ? '#' : ' ';
        }
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    const int first = review.game.start.move_number;
    const std::string last =
        std::to_string(first + (positions - 2 + index_of(review.game.start.side_to_move)) / 2);
    lines.push_back(padded("  move   " + std::to_string(first), 9 + heights.size() - last.size()) +
                    last);
    return lines;
}

class EventPrinter {
public:
    explicit EventPrinter(const LineFormat& format) : format_(format) {}

    std::string operator()(const Notice& notice) const { return sentence(notice.text); }
    std::string operator()(const Warning& warning) const {
        return sentence("Warning: " + warning.text);
    }
    std::string operator()(const Moved& moved) const { return line_for(moved) + "\n"; }
    std::string operator()(const Refused& refused) const { return sentence(line_for(refused)); }
    std::string operator()(const Ended& ended) const { return line_for(ended) + "\n"; }

    std::string operator()(const Answer& answer) const {
        return answer.kind == Answer::Kind::fen ? line_for(answer) + "\n"
                                                : sentence(line_for(answer));
    }

    std::string operator()(const Page& page) const {
        return sentence(page.title) +
               as_block(
                   laid_out(page.lines, std::min(page_width, format_.width.value_or(page_width))));
    }

    std::string operator()(const Asked& asked) const {
        const Question& question = asked.question;
        return question.title.empty() ? "" : (*this)(Page{question.title, choice_lines(question)});
    }

    std::string operator()(const BoardShown& shown) const {
        const Canvas canvas = draw_diagram(shown.scene, format_.style, format_.depth);
        std::string text = "\n";
        for (int row = 0; row < canvas.height(); ++row)
            text += (format_.depth == ColorDepth::none
                         ? canvas.text_of_row(row)
                         : canvas.painted(row, 0, canvas.used_width(row), format_.depth)) +
                    "\n";
        return text;
    }

    std::string operator()(const Reviewed& reviewed) const {
        const coach::Review& review = *reviewed.review;
        std::string text = review.opening.empty() ? "" : sentence("Opening: " + review.opening);
        text += as_block(graph_lines(review)) + accuracy_line(review) + "\n";
        for (const Color side : both_colors)
            text += sentence("  " + name_of(side) + ", " + shortened(reviewed.names[side], 24) +
                             ": " + counts_text(review, side));
        if (const std::vector<std::string> remarks = mate_remarks(review); !remarks.empty())
            text += sentence("Mates: " + join(remarks, "; ") + ".");
        return text;
    }

private:
    std::string sentence(std::string_view text) const {
        return format_.width ? as_block(wrapped(printable(text), *format_.width, 2))
                             : printable(text) + "\n";
    }

    const LineFormat& format_;
};

} // namespace

LineFormat line_format_for(const Settings& settings, const platform::Environment& environment) {
    constexpr int narrowest = 20;
    LineFormat format{settings.style, color_depth(environment, settings.color)};
    if (environment.output_is_terminal)
        format.width = std::max(platform::window_size().columns - 1, narrowest);
    return format;
}

std::string printed(const Event& event, const LineFormat& format) {
    return format.style == Style::speech ? as_block(spoken(event))
                                         : std::visit(EventPrinter(format), event);
}

} // namespace heatmate::ui
