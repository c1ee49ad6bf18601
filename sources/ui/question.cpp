
#include "ui/question.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace heatmate::ui {

std::string key_for(const Question& question, std::string_view answer) {
    std::string word = to_lower(answer);
    if (word.ends_with('.') || word.ends_with(')'))
        word.pop_back();
    for (const Choice& choice : question.choices)
        if (word == choice.key || word == to_lower(choice.label) ||
            std::ranges::count(choice.synonyms, word) > 0)
            return choice.key;
    return std::string(answer);
}

Error not_a_choice(const Question& question, std::string_view answer) {
    std::vector<std::string> keys;
    for (const Choice& choice : question.choices)
        keys.push_back(choice.key);
    return {in_quotes(answer) + " is not a choice here: type " + listed(keys, "or")};
}

} // namespace heatmate::ui
