#include "views/wording.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "rules/clock.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::views {

std::vector<std::string> laid_out(const std::vector<Entry>& entries, std::size_t width) {
    std::size_t term_width = 0;
    for (const Entry& entry : entries)
        term_width = std::max(term_width, display_width(entry.term) + 2);
    std::vector<std::string> lines;
    for (const auto& [term, text] : entries) {
        std::string margin = "  " + (term.empty() ? "" : padded(printable(term), term_width));
        const std::size_t margin_width = display_width(margin);
        if (term.empty() && text.written.empty())
            lines.emplace_back();
        else
            for (const std::string& part :
                 wrapped(printable(text.written), width - std::min(margin_width, width / 2)))
                lines.push_back(std::exchange(margin, std::string(margin_width, ' ')) + part);
    }
    return lines;
}

std::vector<Entry> entries_of(const Question& question) {
    std::size_t key_width = 0;
    for (const Choice& choice : question.choices)
        key_width = std::max(key_width, choice.key.size());
    std::vector<Entry> entries;
    for (const Choice& choice : question.choices) {
        const std::string name = right_aligned(choice.key, key_width) + "  " + choice.label;
        entries.push_back(choice.detail.empty() ? Entry{"", name} : Entry{name, choice.detail});
    }
    return entries;
}

std::string seat_title(const SeatCard& seat, Color color, std::size_t width) {
    const std::string figure = seat.accuracy
                                   ? "  " + with_decimals(*seat.accuracy, 0) + "% accurate"
                               : seat.clock ? "  " + clock_face(*seat.clock)
                                            : "";
    return shortened(name_of(color) + (seat.name.empty() ? "" : ": " + seat.name),
                     width - figure.size()) +
           figure;
}

std::string mates_text(const Summary& summary) {
    std::vector<std::string> remarks;
    for (const Text& remark : summary.mates)
        remarks.push_back(remark.written);
    return "Mates: " + join(remarks, "; ");
}

std::string mark_in_column(std::span<const std::string> marks, int column, int columns) {
    std::string worst;
    for (std::size_t ply = 0; ply < marks.size(); ++ply)
        if (static_cast<int>(ply * columns / marks.size()) == column &&
            is_one_of(marks[ply], {"?", "??"}))
            worst = std::max(worst, marks[ply]);
    return worst;
}

platform::Timeout next_change_of_clock_face(const Scene& scene) {
    using namespace std::chrono_literals;
    if (!scene.is_clock_running)
        return std::nullopt;
    return *scene.clock % (scene.clock <= 10s ? 100ms : 1000ms) + 1ms;
}

} // namespace heatmate::views
