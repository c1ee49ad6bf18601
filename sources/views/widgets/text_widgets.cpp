// The layout of the widgets that are made of words: prose, pages, buttons and linked text.

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "views/piece_symbols.hpp"
#include "views/widgets/linked_text_layout.hpp"
#include "views/widgets/widget_layout.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace heatmate::views {

namespace {

/// Splits a sentence at its spaces. A word may consist of several spans, as "Nf3" and "." do.
std::vector<StyledRow> words_in(const Text& text, const TextStyle& style) {
    std::vector<StyledRow> words(1);
    for (const Span& span : text.spans()) {
        TextStyle own = style;
        own.bold = own.bold || span.kind == Span::Kind::move;
        const std::vector<std::string> parts = split(printable(span.written), ' ');
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (index > 0 && !words.back().runs.empty())
                words.emplace_back();
            if (!parts[index].empty())
                words.back().add(parts[index], own,
                                 span.squares
                                     ? std::optional<ClickTarget>(click::Mention{*span.squares})
                                     : std::nullopt);
        }
    }
    return words;
}

/// Adds a run character by character, so that a word that is wider than a row is not cut off.
void add_broken(std::vector<StyledRow>& rows, const StyledRun& run, int indent, int width) {
    for (std::string_view rest = run.text; !rest.empty();) {
        std::string letter;
        append_utf8(letter, take_character(rest));
        if (rows.back().end() + width_of(letter) > width)
            rows.emplace_back();
        rows.back().add_at(std::max(rows.back().end(), indent), letter, run.style);
    }
}

StyledRun palette_piece(const LinkedWord& word, const LayoutOptions& options) {
    const bool is_picked = word.tone == Tone::current;
    const TextStyle style{terminal_color_of(word.piece->color),
                          is_picked ? palette::selected : palette::dark_square, false,
                          is_picked && options.depth == ColorDepth::none};
    return {0,
            options.has_block_graphics() ? " " + figurine_of(*word.piece, options.depth) + "  "
                                         : word.text,
            style, click::DraggableTool{*word.intent}};
}

StyledRow linked_row(const LinkedTextLayout& words, int index, const LayoutOptions& options) {
    StyledRow row;
    for (const auto& [word, column, tone] : words.row(index)) {
        row.runs.push_back(word->piece
                               ? palette_piece(*word, options)
                               : StyledRun{0, word->text, text_style_of(tone), word->intent});
        row.runs.back().column = column;
    }
    return row;
}

} // namespace

std::vector<StyledRow> wrapped_rows(const Text& text, const TextStyle& style, int indent,
                                    int width) {
    std::vector<StyledRow> rows(1);
    for (StyledRow& word : words_in(text, style)) {
        const int length = word.end();
        if (!rows.back().runs.empty() && rows.back().end() + 1 + length > width)
            rows.emplace_back();
        const int start = rows.back().runs.empty() ? indent : rows.back().end() + 1;
        for (StyledRun& run : word.runs)
            if (start + length > width)
                add_broken(rows, run, indent, std::max(width, indent + 2));
            else
                rows.back().add_at(start + run.column, std::move(run.text), run.style, run.target);
    }
    return rows;
}

void lay_out_rows(const Prose& prose, const LayoutOptions& options, WidgetLayout& layout) {
    for (StyledRow& row : wrapped_rows(prose.text, text_style_of(prose.tone), 0, options.width))
        layout.rows.push_back(std::move(row));
}

void lay_out_rows(const TextPage& page, const LayoutOptions& options, WidgetLayout& layout) {
    int term_width = 0;
    int keys_width = 0;
    for (const TextPageEntry& entry : page.entries) {
        term_width = std::max(term_width, width_of(entry.term) + 2);
        keys_width = std::max(keys_width, entry.keys.empty() ? 0 : width_of(entry.keys) + 2);
    }
    term_width = std::min(term_width, options.width * 2 / 5);
    if (!page.title.empty())
        layout.rows.emplace_back().add(page.title, {.bold = true});
    for (const auto& [term, text, keys] : page.entries) {
        std::vector<StyledRow> rows = wrapped_rows(text, {}, term.empty() ? 0 : term_width,
                                                   options.width - (term.empty() ? 0 : keys_width));
        if (width_of(term) >= term_width)
            rows.emplace(rows.begin());
        rows.front().runs.insert(rows.front().runs.begin(), {0, term, {.bold = true}});
        if (!keys.empty())
            rows.front().add_at(options.width - width_of(keys), keys, link_style());
        layout.rows.insert(layout.rows.end(), rows.begin(), rows.end());
    }
}

void lay_out_rows(const ButtonRow& buttons, const LayoutOptions& options, WidgetLayout& layout) {
    layout.rows.emplace_back().add(buttons.label, {.faint = true});
    for (const Button& button : buttons.buttons) {
        const bool is_marked = button.state != Button::State::usual;
        const std::string text = is_marked && options.depth == ColorDepth::none
                                     ? "<" + button.label + ">"
                                     : "[" + button.label + "]";
        if (layout.rows.back().end() + 1 + width_of(text) > options.width &&
            layout.rows.back().end() > 0)
            layout.rows.emplace_back();
        StyledRow& row = layout.rows.back();
        row.add_at(row.end() + (row.end() > 0 ? 1 : 0), text,
                   is_marked ? selection_style(options.depth) : link_style(), button.intent);
    }
}

void lay_out_rows(const LinkedText& text, const LayoutOptions& options, WidgetLayout& layout) {
    const auto words = std::make_shared<LinkedTextLayout>(text, options.width);
    if (text.fit != LinkedText::Overflow::scroll) {
        for (int row = 0; row < words->rows(); ++row)
            layout.rows.push_back(linked_row(*words, row, options));
        return;
    }
    layout.long_rows = words->rows();
    layout.long_row = [words, options](int row) { return linked_row(*words, row, options); };
    layout.current_row = words->current_row();
}

} // namespace heatmate::views
