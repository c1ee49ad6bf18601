#include "library/search_completion.hpp"

#include "core/text.hpp"
#include "library/index/keywords.hpp"

#include <algorithm>

namespace heatmate::library {
namespace {

/// The words that mean something in a search. Those that narrow it least come first.
std::vector<std::string> search_vocabulary() {
    std::vector<std::string> words{
        "as",         "with",      "against",  "games",  "my",     "mine",      "white",
        "black",      "wins",      "won",      "losses", "lost",   "draws",     "drawn",
        "unfinished", "studies",   "imported", "played", "today",  "yesterday", "last week",
        "this week",  "past week", "weeks",    "months", "years",  "days",      "1-0",
        "0-1",        "1/2-1/2",   "daily",    "mate",   "timeout"};
    for (int keyword = 0; keyword < keyword_count; ++keyword)
        for (std::string& word : split_words(name_of(static_cast<GameKeyword>(keyword))))
            words.push_back(std::move(word));
    return words;
}

/// Whether a search ends in "last", "this" or "last 3", which a unit of time must follow.
bool lacks_unit_of_time(std::vector<std::string> words) {
    if (words.size() > 1 && parse_integer(words.back()))
        words.pop_back();
    return is_one_of(words.back(), {"last", "past", "this"});
}

} // namespace

std::vector<std::string> completions_of_search(std::string_view text) {
    constexpr std::size_t year_size = 4;
    const std::string typed = to_lower(text);
    const std::vector<std::string> words = split_words(typed);
    if (words.empty())
        return {};
    if (lacks_unit_of_time(words))
        return {typed + " weeks"};
    if (is_space(typed.back()))
        return {};
    const std::string& last = words.back();
    std::vector<std::string> completions;
    for (const std::string& word : search_vocabulary())
        if (word.starts_with(last) && word != last)
            completions.push_back(typed + word.substr(last.size()));
    if (last.size() > 1 && last.size() < year_size && std::ranges::all_of(last, is_digit)) {
        const std::size_t missing = year_size - last.size();
        completions.push_back(typed + std::string(missing, '0') + "-" + last +
                              std::string(missing, '9'));
    }
    return completions;
}

} // namespace heatmate::library
