#include "library/relative_dates.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"
#include "storage/text_search.hpp"

namespace heatmate::library {
namespace {

/// A word without its plural or possessive ending: "week" for "weeks" and for "week's". It is empty
/// if there is no word at that index.
std::string stem_at(std::span<const std::string> words, std::size_t index) {
    std::string word = index < words.size() ? folded(words[index]) : "";
    if (word.ends_with('s'))
        word.pop_back();
    return word;
}

std::optional<int> days_in_unit(std::string_view unit) {
    for (const auto& [name, days] :
         {std::pair("day", 1), {"week", 7}, {"month", 30}, {"year", 365}})
        if (unit == name)
            return days;
    return std::nullopt;
}

/// The start of the present calendar month or year. "This week" is the last seven days, since
/// countries disagree on when a week begins.
std::optional<Date> start_of_this(std::string_view unit, Date today) {
    const int number = index_of(today);
    if (unit == "month")
        return static_cast<Date>(number - number % 100);
    if (unit == "year")
        return static_cast<Date>(number - number % 10'000);
    return unit == "week" ? std::optional(days_before(today, 6)) : std::nullopt;
}

} // namespace

std::optional<RelativePeriod> relative_period_at(std::span<const std::string> words, Date today) {
    constexpr int most_units = 999;
    if (const std::string day = stem_at(words, 0); is_one_of(day, {"today", "yesterday"})) {
        const Date date = days_before(today, day == "today" ? 0 : 1);
        return RelativePeriod{date, date, 1};
    }
    if (words.size() < 2)
        return std::nullopt;
    if (const auto first = start_of_this(stem_at(words, 1), today); first && words[0] == "this")
        return RelativePeriod{*first, today, 2};
    const auto count = parse_in_range(words[1], 1, most_units);
    const std::size_t length = count ? 3 : 2;
    const auto days = days_in_unit(stem_at(words, length - 1));
    if (!days || !is_one_of(words[0], {"last", "past"}))
        return std::nullopt;
    return RelativePeriod{days_before(today, count.value_or(1) * *days - 1), today, length};
}

} // namespace heatmate::library
