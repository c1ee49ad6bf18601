#include "app/library/library_browser.hpp"

namespace heatmate::app {

const CommandTable<LibraryBrowser>& LibraryBrowser::command_table() {
    using enum CommandEffect;
    using Self = LibraryBrowser;
    static const auto table = CommandTable<Self>().add(
        "Games",
        {{"study", "N", "open a game on the analysis board", needs_turn,
          [](Self& games, std::string_view text) {
              parse_integer(text) ? games.open(text, OpenGameFor::play)
                                  : games.filter("study " + std::string(text));
          }},
         {"review", "N", "have the coach go through a game", needs_turn,
          [](Self& games, std::string_view text) { games.open(text, OpenGameFor::review); }},
         {"mistake",
          "N",
          "open a game at your first mistake",
          needs_turn,
          [](Self& games, std::string_view number) {
              const std::optional<library::GameRow> row = games.row_numbered(number);
              if (std::optional<StudyOptions> plan = row ? games.study_of(*row) : std::nullopt) {
                  plan->goes_to_first_mistake = true;
                  games.context_.go(*std::move(plan));
              }
          },
          {},
          {{ShortcutKey::ctrl_r}}},
         {"filter find search", "[WORDS]", "the games with these words", adjusts,
          [](Self& games, std::string_view words) { games.filter(words); }},
         {"period",
          "all|today|week|month|year",
          "only the latest games",
          adjusts,
          [](Self& games, std::string_view word) { games.choose_period(word); },
          {},
          {},
          "filter"},
         {"only",
          "COLOUR RESULT",
          "as in: only black lost; or only all",
          adjusts,
          [](Self& games, std::string_view words) { games.choose_results(words); },
          {},
          {},
          "filter"},
         {"all",
          "",
          "all games again",
          adjusts,
          [](Self& games, std::string_view) {
              games.search_ = {.order = games.search_.order};
              games.search(SearchIs::new_one);
          },
          {},
          {{ShortcutKey::escape}},
          "filter"},
         {"sort", "COLUMN", "by date, opponent, rating, result, speed, opening or accuracy",
          adjusts, [](Self& games, std::string_view column) { games.sort(column); }},
         {"import",
          "[FILE]",
          "add the games of a PGN file, or of a folder",
          needs_turn,
          [](Self& games, std::string_view file) { games.import_file(file); },
          {},
          {{ShortcutKey::ctrl_o}}},
         {"delete",
          "N",
          "remove a game, and keep a backup",
          needs_turn,
          [](Self& games, std::string_view number) { games.delete_row(number); },
          {},
          {{ShortcutKey::erase}}},
         {"undo",
          "",
          "bring the deleted game back",
          needs_turn,
          [](Self& games, std::string_view) { games.undo_deletion(); },
          {},
          {{ShortcutKey::ctrl_u}}},
         {"back", "", "to the screen before", needs_turn,
          [](Self& games, std::string_view) { games.go_back(); }}});
    return table;
}

void LibraryBrowser::filter(std::string_view words) {
    search_.words = words;
    search(SearchIs::new_one);
}

/// The same column again turns the order round.
void LibraryBrowser::sort(std::string_view column) {
    using enum library::SortDirection;
    const auto* named = std::ranges::find(all_game_columns, to_lower(column),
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
