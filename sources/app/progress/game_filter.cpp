// How the user chooses the games that the Progress tab is about.

#include "app/progress/insights_screen.hpp"
#include "core/text.hpp"

#include <array>

namespace heatmate::app {

namespace {

struct FilterPeriod {
    std::string_view word;
    std::string_view label;
    std::size_t count;
    std::optional<int> days;
};

constexpr std::array filter_periods{
    FilterPeriod{"latest", "Latest", training::GameFilter().count, std::nullopt},
    FilterPeriod{"month", "Month", library::all_games, 30},
    FilterPeriod{"year", "Year", library::all_games, 365},
    FilterPeriod{"all", "All", library::all_games, std::nullopt}};

Button filter_button(std::string_view label, std::string_view word, bool is_selected) {
    return button_for(std::string(label), "filter", std::string(word),
                      is_selected ? Button::State::selected : Button::State::usual);
}

} // namespace

std::vector<Widget> filter_buttons(const training::GameFilter& filter) {
    using enum library::GameKeyword;
    ButtonRow periods{"", {}};
    for (const auto& [word, label, count, days] : filter_periods)
        periods.buttons.push_back(
            filter_button(label, word, filter.count == count && filter.days == days));
    ButtonRow kinds{"", {}};
    for (const library::GameKeyword speed : {bullet, blitz, rapid, classical})
        kinds.buttons.push_back(
            filter_button(capitalized(name_of(speed)), name_of(speed), filter.speed == speed));
    for (const Color side : both_colors)
        kinds.buttons.push_back(
            filter_button(name_of(side), adjective_of(side), filter.side == side));
    return {periods, kinds};
}

/// A speed or a colour that is chosen already is switched off.
std::optional<Error> add_words(training::GameFilter& filter, std::string_view words) {
    training::GameFilter changed = filter;
    for (const std::string& word : split_words(to_lower(words))) {
        const auto* const period = std::ranges::find(filter_periods, word, &FilterPeriod::word);
        const auto speed = library::keyword_named(word);
        if (period != filter_periods.end())
            changed = {period->count, changed.speed, changed.side, period->days};
        else if (speed && is_speed(*speed))
            changed.speed = changed.speed == speed ? std::nullopt : speed;
        else if (const auto side = side_named(word))
            changed.side = changed.side == side ? std::nullopt : side;
        else
            return Error{in_quotes(word) +
                         " is not a speed, a colour, or latest, month, year or all"};
    }
    filter = changed;
    return std::nullopt;
}

} // namespace heatmate::app
