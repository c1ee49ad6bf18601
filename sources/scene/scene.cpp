#include "scene/scene.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <span>

namespace heatmate {

std::string name_of(Tab tab) {
    return EnumArray<Tab, const char*, all_tabs.size()>{"play", "learn", "games", "analyse",
                                                        "progress"}[tab];
}

const CommandSpec* Scene::command_named(std::string_view word) const {
    return heatmate::command_named(commands, word);
}

Tone tone_of_mark(std::string_view mark) {
    return mark == "?!"   ? Tone::inaccuracy
           : mark == "?"  ? Tone::mistake
           : mark == "??" ? Tone::bad
                          : Tone::plain;
}

std::string PlayerInfo::rating_suffix() const {
    const std::string suffix = rating ? " " + std::to_string(points_of(*rating)) : "";
    return name.ends_with(suffix) ? "" : suffix;
}

std::string FormField::value_label() const {
    const auto option = std::ranges::find(options, value, &Option::value);
    return option != options.end() ? option->label : value;
}

Paragraph paragraph_of(std::string_view text, Tone tone) {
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
