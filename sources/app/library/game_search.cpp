#include "app/library/game_search.hpp"

namespace heatmate::app {

namespace {

void narrow_to(library::Query& query, Period period, library::Date today) {
    constexpr EnumArray<Period, int, all_periods.size()> days{0, 1, 7, 30, 365};
    if (period != Period::all)
        query.since = library::days_before(today, days[period] - 1);
}

void narrow_to(library::Query& query, ResultFilter only, const std::vector<std::string>& my_names) {
    query.mine = {my_names, only.side};
    query.result = result_for(
        only.outcome == MyOutcome::drawn
            ? std::nullopt
            : std::optional(only.outcome == MyOutcome::won ? only.side : opposite(only.side)));
}

std::string advice_on_nothing(library::Library& games, const library::Query& query) {
    if (games.find({}, 0, 0).count == 0)
        return "The games that you play are kept here. For those from Lichess or Chess.com, "
               "type sync. For a PGN file, type import.";
    if (query.mine && query.mine->names.empty())
        return "No imported game is known as yours. Give your name there in Settings.";
    const auto cause = games.unknown_word_in(query);
    return cause ? capitalized(*cause) + "." : "";
}

} // namespace

std::string name_of(Period period) {
    return EnumArray<Period, const char*, all_periods.size()>{"all", "today", "week", "month",
                                                              "year"}[period];
}

std::string name_of(MyOutcome outcome) {
    return EnumArray<MyOutcome, const char*, all_my_outcomes.size()>{"won", "drawn",
                                                                     "lost"}[outcome];
}

std::string name_of(library::GameColumn column) {
    return EnumArray<library::GameColumn, const char*, all_game_columns.size()>{
        "date", "opponent", "rating", "result", "speed", "opening", "accuracy"}[column];
}

SearchResult run_search(library::Library& games, const GameSearch& search,
                        const std::vector<std::string>& my_names, library::Date today,
                        const library::Accuracies& accuracies, const std::stop_token& stop) {
    library::Query query;
    narrow_to(query, search.period, today);
    library::Query with_any_result = query;
    if (search.only)
        narrow_to(query, *search.only, my_names);
    for (library::Query* either : {&query, &with_any_result})
        if (std::optional<Error> complaint = add_words(*either, search.words, my_names, today))
            return {.error = std::move(complaint)};
    SearchResult result{.positions = query.positions,
                        .record = games.my_record(with_any_result, my_names)};
    result.games = games.list(query, search.order, my_names, accuracies, stop);
    if (result.games.size() == 0 && !stop.stop_requested())
        result.advice = advice_on_nothing(games, query);
    return result;
}

} // namespace heatmate::app
