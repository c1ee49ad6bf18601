
#include "ui/view/line_printer.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "ui/terminal/canvas.hpp"
#include "ui/view/diagram.hpp"
#include "ui/view/wording.hpp"

#include <algorithm>
#include <string_view>
#include <variant>
#include <vector>

namespace heatmate::ui {
namespace {

constexpr std::size_t page_width = 79;

std::string as_block(const std::vector<std::string>& lines) {
    return lines.empty() ? "" : join(lines, "\n") + "\n";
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

private:
    std::string sentence(std::string_view text) const {
        return format_.width ? as_block(wrapped(printable(text), *format_.width, 2))
                             : printable(text) + "\n";
    }

    const LineFormat& format_;
};

} // namespace

std::string printed(const Event& event, const LineFormat& format) {
    return std::visit(EventPrinter(format), event);
}

} // namespace heatmate::ui
