#include "views/page_layout.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::views {

std::vector<std::string> laid_out(const std::vector<TextPageEntry>& entries, std::size_t width) {
    std::size_t term_width = 0;
    for (const TextPageEntry& entry : entries)
        term_width = std::max(term_width, display_width(entry.term) + 2);
    std::vector<std::string> lines;
    for (const auto& [term, text, keys] : entries) {
        std::string margin = "  " + (term.empty() ? "" : padded(printable(term), term_width));
        const std::size_t margin_width = display_width(margin);
        if (term.empty() && text.written().empty())
            lines.emplace_back();
        else
            for (const std::string& part :
                 wrapped(printable(text.written()), width - std::min(margin_width, width / 2)))
                lines.push_back(std::exchange(margin, std::string(margin_width, ' ')) + part);
    }
    return lines;
}

std::vector<TextPageEntry> entries_of(const Question& question) {
    std::size_t key_width = 0;
    for (const AnswerChoice& choice : question.choices)
        key_width = std::max(key_width, choice.key.size());
    std::vector<TextPageEntry> entries;
    for (const AnswerChoice& choice : question.choices) {
        const std::string name = right_aligned(choice.key, key_width) + "  " + choice.label;
        entries.push_back(choice.detail.empty() ? TextPageEntry{"", name}
                                                : TextPageEntry{name, choice.detail});
    }
    return entries;
}

} // namespace heatmate::views
