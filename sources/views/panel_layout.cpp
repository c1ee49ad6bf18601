#include "views/panel_layout.hpp"

#include "core/unicode.hpp"
#include "views/palette.hpp"

#include <algorithm>

namespace heatmate::views {

PanelLayout::PanelLayout(const Panel& panel, int width, int extra) {
    for (const Paragraph& paragraph : *panel.paragraphs) {
        // The deepest share one indentation, to keep room for their words.
        const int indent = std::clamp(2 * (paragraph.depth - 1), 0, width / 8 * 2);
        int column = indent;
        row_starts_.push_back(words_.size());
        for (const PanelWord& word : paragraph.words) {
            const bool is_present = panel.tone_of(word) == PanelWord::Emphasis::present;
            const int length =
                static_cast<int>(display_width(word.text)) + (is_present ? extra : 0);
            if (column + length > width && words_.size() > row_starts_.back()) {
                if (panel.fit == Panel::Overflow::cut)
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

std::span<const PanelLayout::PlacedWord> PanelLayout::row(int index) const {
    const std::size_t end = index + 1 < rows() ? row_starts_[index + 1] : words_.size();
    return std::span(words_).first(end).subspan(row_starts_[index]);
}

int PanelLayout::top_for(int height, int wanted) const {
    const int margin = std::clamp((height - 1) / 2, 0, 2);
    const int top =
        std::min(std::max(wanted, present_row_ + margin + 1 - height), present_row_ - margin);
    return std::max(std::min(top, rows() - height), 0);
}

TextStyle text_style_of(PanelWord::Emphasis tone) {
    return {.text =
                tone == PanelWord::Emphasis::aside ? std::optional(palette::remark) : std::nullopt,
            .bold = tone == PanelWord::Emphasis::strong,
            .reverse = tone == PanelWord::Emphasis::present};
}

} // namespace heatmate::views
