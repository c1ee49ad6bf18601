#include "app/dialogs/training_choice.hpp"
#include "app/library/library_browser.hpp"

namespace heatmate::app {

namespace {

template <void (LibraryBrowser::*Method)(std::string_view)>
void call(LibraryBrowser& games, std::string_view argument) {
    (games.*Method)(argument);
}

} // namespace

const CommandTable<LibraryBrowser>& LibraryBrowser::command_table() {
    using enum CommandEffect;
    using enum ShortcutKey;
    using Self = LibraryBrowser;
    const auto study = [](Self& games, std::string_view text) {
        parse_integer(text) ? games.open(text, OpenGameFor::play)
                            : games.filter("study " + std::string(text));
    };
    const auto review = [](Self& games, std::string_view number) {
        games.open(number, OpenGameFor::review);
    };
    const auto back = [](Self& games, std::string_view) { games.go_back(); };
    const CommandRows<Self> searching{
        {"period", "WHEN", "all, today, week, month or year", adjusts, call<&Self::choose_period>},
        {"only", "COLOUR RESULT", "as in: only black lost", adjusts, call<&Self::choose_results>},
        {"all", "", "all games again", adjusts, call<&Self::show_all>, {}, {{escape}}}};
    static const auto table =
        CommandTable<Self>()
            .add("Games", {{"study", "N", "open a game on the analysis board", needs_turn, study},
                           {"review", "N", "have the coach go through a game", needs_turn, review},
                           {"mistake",
                            "N",
                            "open a game at your first mistake",
                            needs_turn,
                            call<&Self::open_at_first_mistake>,
                            {},
                            {{ctrl_a}}},
                           {"filter find search", "[WORDS]", "the games with these words", adjusts,
                            call<&Self::filter>}})
            .add("Games", as_forms_of("filter", searching))
            .add("Games", {{"sort", "COLUMN",
                            "by date, opponent, rating, result, speed, opening or accuracy",
                            adjusts, call<&Self::sort>},
                           {"import",
                            "[FILE]",
                            "add the games of a PGN file, or of a folder",
                            needs_turn,
                            call<&Self::import_file>,
                            {},
                            {{ctrl_o}}},
                           {"delete",
                            "N",
                            "remove a game, and keep a backup",
                            needs_turn,
                            call<&Self::delete_row>,
                            {},
                            {{erase}}},
                           {"undo",
                            "",
                            "bring the deleted game back",
                            needs_turn,
                            call<&Self::undo_deletion>,
                            {},
                            {{ctrl_u}}},
                           {"back", "", "to the screen before", needs_turn, back}})
            .add("Games", sync_command());
    return table;
}

void LibraryBrowser::show_all(std::string_view /*unused*/) {
    search_ = {.order = search_.order};
    search(SearchIs::new_one);
}

void LibraryBrowser::filter(std::string_view words) {
    search_.words = words;
    search(SearchIs::new_one);
}

/// The same column again turns the order round.
void LibraryBrowser::sort(std::string_view column) {
    using enum library::SortDirection;
    const std::string word = to_lower(split_words(column).back());
    const auto* named = std::ranges::find(all_game_columns,
                                          word == "elo"   ? "rating"
                                          : word == "acc" ? "accuracy"
                                                          : word,
                                          [](library::GameColumn any) { return name_of(any); });
    if (named == all_game_columns.end())
        return context_.say("Sort by date, opponent, rating, result, speed, opening or accuracy.");
    const bool is_text =
        *named == library::GameColumn::opponent || *named == library::GameColumn::opening;
    const bool ascends =
        *named == search_.order.column ? search_.order.direction == descending : is_text;
    search_.order = {*named, ascends ? ascending : descending};
    search(SearchIs::new_one);
}

void LibraryBrowser::choose_period(std::string_view word) {
    const auto* named =
        std::ranges::find(all_periods, to_lower(word), [](Period any) { return name_of(any); });
    if (named == all_periods.end())
        return context_.say("The periods are all, today, week, month and year.");
    search_.period = *named;
    search(SearchIs::new_one);
}

void LibraryBrowser::choose_results(std::string_view words) {
    const auto [colour, result] = split_first_word(words);
    const std::optional<Color> side = side_named(colour);
    const auto* outcome = std::ranges::find(all_my_outcomes, to_lower(result),
                                            [](MyOutcome any) { return name_of(any); });
    if (to_lower(words) != "all" && (!side || outcome == all_my_outcomes.end()))
        return filter(words);
    search_.only = side ? std::optional(ResultFilter{*side, *outcome}) : std::nullopt;
    search(SearchIs::new_one);
}

} // namespace heatmate::app
