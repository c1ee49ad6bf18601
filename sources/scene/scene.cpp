#include "core/text.hpp"
#include "core/unicode.hpp"
#include "scene/board_state.hpp"
#include "scene/question.hpp"

#include <algorithm>
#include <span>

namespace heatmate {

Paragraph paragraph_of(std::string_view text, PanelWord::Emphasis tone) {
    Paragraph paragraph;
    for (const std::string& word : split_words(text))
        paragraph.words.push_back({word, tone});
    return paragraph;
}

std::vector<std::string> ScoreSheet::rows(std::size_t count) const {
    constexpr std::size_t column_width = 8;
    std::vector<std::string> rows;
    for (const ListedMove& move : std::span(moves).first(count)) {
        const bool is_white = move.mover == Color::white;
        if (is_white || rows.empty())
            rows.push_back(right_aligned(std::to_string(move.number), 3) + ". " +
                           padded(is_white ? move.san : "...", column_width));
        if (!is_white)
            rows.back() += move.san;
    }
    return rows;
}

const AnswerChoice* Question::choice_named(std::string_view answer) const {
    std::string word = to_lower(answer);
    if (word.ends_with('.') || word.ends_with(')'))
        word.pop_back();
    for (const AnswerChoice& choice : choices)
        if (word == choice.key || word == to_lower(choice.label) ||
            std::ranges::count(choice.synonyms, word) > 0)
            return &choice;
    return nullptr;
}

} // namespace heatmate
