#include "library/index/opening_names.hpp"

#include "core/text.hpp"
#include "storage/text_search.hpp"

#include <algorithm>

namespace heatmate::library {
namespace {

/// Each row has the folded names of one opening.
const std::vector<std::vector<std::string>>& synonyms() {
    static const std::vector<std::vector<std::string>> rows{
        {"petrov", "petroff", "russian game"},
        {"ruy lopez", "spanish game", "spanish opening"},
        {"scandinavian", "centre counter"},
        {"benko gambit", "volga gambit"},
    };
    return rows;
}

/// "petrovs" is what "Petrov's" becomes when it is folded.
std::string without_final_s(std::string word) {
    constexpr std::size_t shortest_name = 4;
    if (word.size() > shortest_name && word.ends_with('s'))
        word.pop_back();
    return word;
}

std::string without_fillers(std::string name) {
    for (const char* filler : {" Defence", " Defense", " Opening", " Game"})
        name = replace_all(replace_all(name, filler, ""), to_lower(filler), "");
    return name;
}

} // namespace

std::string family_of(std::string_view opening) {
    const auto [first, rest] = split_first_word(opening);
    const std::string_view name = first.size() == 3 && is_digit(first.back()) ? rest : opening;
    return without_fillers(std::string(trim(name.substr(0, name.find_first_of(",:#")))));
}

std::string family_key(std::string_view family) {
    std::vector<std::string> words = split_words(folded(family));
    std::ranges::transform(words, words.begin(), without_final_s);
    std::string key = join(words, " ");
    for (const std::vector<std::string>& names : synonyms())
        if (std::ranges::count(names, key, without_fillers) > 0)
            key = names.front();
    return replace_all(replace_all(key, "ue", "u"), " ", "");
}

bool is_optional_in_names(std::string_view typed) {
    return is_one_of(search_key(typed), {"defence", "opening", "game", "variation"});
}

std::vector<std::string> opening_keys_for(std::string_view typed) {
    const std::string key = without_final_s(search_key(typed));
    std::vector<std::string> keys{key};
    const auto has_key = [&key](const std::string& name) {
        return !is_one_of(key, {"game", "opening", "gambit", "centre"}) &&
               std::ranges::count(split_words(name), key) > 0;
    };
    for (const std::vector<std::string>& names : synonyms())
        if (std::ranges::any_of(names, has_key))
            keys.insert(keys.end(), names.begin(), names.end());
    return keys;
}

} // namespace heatmate::library
