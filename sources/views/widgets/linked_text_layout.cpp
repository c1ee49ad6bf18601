#include "views/widgets/linked_text_layout.hpp"

#include "core/unicode.hpp"

#include <algorithm>

namespace heatmate::views {

LinkedTextLayout::LinkedTextLayout(const LinkedText& panel, int width, int extra) {
    for (const Paragraph& paragraph : *panel.paragraphs) {
        // The indentation stops at a quarter of the width, to keep room for the words.
        const int indent = std::clamp(2 * (paragraph.depth - 1), 0, width / 8 * 2);
        int column = indent;
        row_starts_.push_back(words_.size());
        for (const LinkedWord& word : paragraph.words) {
            const bool is_present = panel.tone_of(word) == Tone::current;
            const int length =
                static_cast<int>(display_width(word.text)) + (is_present ? extra : 0);
            if (column + length > width && words_.size() > row_starts_.back()) {
                if (panel.fit == LinkedText::Overflow::cut)
                    break;
                row_starts_.push_back(words_.size());
                column = paragraph.depth == 0
                             ? 0
                             : indent +
                                   static_cast<int>(display_width(paragraph.words.front().text)) +
                                   1;
            }
            words_.push_back({&word, column, panel.tone_of(word)});
            column += length + 1;
            present_row_ = is_present ? rows() - 1 : present_row_;
        }
    }
}

std::span<const LinkedTextLayout::PlacedWord> LinkedTextLayout::row(int index) const {
    const std::size_t end = index + 1 < rows() ? row_starts_[index + 1] : words_.size();
    return std::span(words_).first(end).subspan(row_starts_[index]);
}

int top_row_for(int rows, int current, int height, int wanted) {
    const int margin = std::clamp((height - 1) / 2, 0, 2);
    const int top = std::min(std::max(wanted, current + margin + 1 - height), current - margin);
    return std::max(std::min(top, rows - height), 0);
}

} // namespace heatmate::views
