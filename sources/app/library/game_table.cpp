// How the list of games is shown.

#include "app/library/game_search.hpp"
#include "app/shared/command.hpp"

namespace heatmate::app {

namespace {

using library::GameColumn;
using library::GameRow;
using library::GameTextField;

std::vector<TableColumn> game_columns(library::GameOrder order) {
    constexpr auto right = TableColumn::Alignment::right;
    std::vector<TableColumn> columns{
        {"Date", 10},    {"Opponent", 12, 44}, {"Elo", 4, 4, right}, {"Result", 7},
        {"Speed", 6, 7}, {"Opening", 8, 60},   {"Acc", 4, 4, right}};
    for (const GameColumn column : all_game_columns)
        columns[index_of(column)].sort = intent::RunCommand{"sort", name_of(column)};
    columns[index_of(order.column)].sorted = order.direction == library::SortDirection::ascending
                                                 ? TableColumn::Sorted::ascending
                                                 : TableColumn::Sorted::descending;
    return columns;
}

std::string players_of(const library::FoundGame& game) {
    const std::string& white = game.name(Color::white);
    const std::string& black = game.name(Color::black);
    if (white.empty() && black.empty())
        return game.texts[GameTextField::title].empty() ? "A study"
                                                        : game.texts[GameTextField::title];
    return white + " - " + black;
}

/// The opening without its ECO code, which the index puts first.
std::string opening_name_of(const library::FoundGame& game) {
    const std::string& opening = game.texts[GameTextField::opening];
    const auto [code, name] = split_first_word(opening);
    return code.size() == 3 && is_digit(code.back()) && !name.empty() ? std::string(name) : opening;
}

/// The user's result, after the letter of the colour that they played.
TableCell result_cell(const GameRow& row) {
    const GameResult result = row.found.row.result;
    const bool is_study = row.found.game_folder == library::GameFolder::studies;
    if (result == GameResult::unfinished)
        return {is_study ? "study" : "playing", Tone::faint};
    if (!row.my_side)
        return {to_string(result)};
    const std::string side = name_of(*row.my_side).substr(0, 1) + " ";
    const std::optional<Color> winner = winner_of(result);
    return !winner                 ? TableCell{side + "drawn"}
           : winner == row.my_side ? TableCell{side + "won", Tone::good}
                                   : TableCell{side + "lost", Tone::bad};
}

TableRow table_row(const GameRow& row, std::size_t index, const std::string& open) {
    const library::FoundGame& game = row.found;
    const std::optional<Rating> rating = row.ratings[opposite(row.my_side.value_or(Color::white))];
    const std::string number = std::to_string(index + 1);
    return {{{replace_all(to_string(game.row.date), ".", "-")},
             {row.my_side ? game.name(opposite(*row.my_side)) : players_of(game)},
             {rating ? std::to_string(points_of(*rating)) : ""},
             result_cell(row),
             {row.speed ? name_of(*row.speed) : "", Tone::faint},
             {(row.study.empty() ? "" : "* ") + opening_name_of(game),
              row.study.empty() ? Tone::plain : Tone::comment},
             {row.accuracy ? with_decimals(*row.accuracy, 0) + "%" : ""}},
            number + ", " + spoken_caption_of(game),
            intent::RunCommand{open, number}};
}

GamePreview preview_of(const GameRow& row) {
    GamePreview preview{{.bottom = row.my_side.value_or(Color::white)}, {}};
    const auto game = library::GameReader().read(row.found);
    if (!game)
        return {{}, {{"Its file has changed.", Tone::faint}}};
    const Board end = board_at_end({game->start, game->moves()});
    preview.board.position = end.setup();
    for (const Color color : both_colors)
        if (const std::string& name = row.found.name(color); !name.empty())
            preview.details.push_back(
                {users_text(name) +
                     PlayerInfo{.name = name, .rating = row.ratings[color]}.rating_suffix(),
                 Tone::strong});
    const std::string result =
        game->result == GameResult::unfinished ? "" : to_string(game->result) + ", ";
    preview.details.push_back(
        {result + counted((std::ssize(game->main_line.moves) + 1) / 2, "move")});
    preview.details.push_back({users_text(row.found.texts[GameTextField::opening]), Tone::faint});
    if (!row.study.empty())
        preview.details.push_back({"* With your notes", Tone::comment});
    return preview;
}

ButtonRow period_buttons(Period chosen) {
    constexpr EnumArray<Period, const char*, all_periods.size()> labels{"All", "Today", "Last week",
                                                                        "Last month", "Last year"};
    ButtonRow row{"When ", {}};
    for (const Period period : all_periods)
        row.buttons.push_back(
            button_for(labels[period], "period", name_of(period),
                       period == chosen ? Button::State::selected : Button::State::usual));
    return row;
}

ButtonRow result_buttons(Color side, const TrackRecord& record,
                         const std::optional<ResultFilter>& only) {
    const EnumArray<MyOutcome, int, all_my_outcomes.size()> counts{record.wins, record.draws,
                                                                   record.losses};
    ButtonRow row{name_of(side), {}};
    for (const MyOutcome outcome : all_my_outcomes) {
        const bool is_chosen = only == ResultFilter{side, outcome};
        row.buttons.push_back(
            button_for(std::to_string(counts[outcome]) + " " + name_of(outcome), "only",
                       is_chosen ? "all" : adjective_of(side) + " " + name_of(outcome),
                       is_chosen ? Button::State::selected : Button::State::usual));
    }
    return row;
}

} // namespace

Panel games_panel(const GameSearch& search, const SearchResult& result, int search_number,
                  const std::string& open) {
    const library::GameList& games = result.games;
    Panel panel{.title = search.words.empty() ? "Games" : "Games for " + in_quotes(search.words),
                .height = Panel::Height::fills,
                .note = counted(static_cast<std::int64_t>(games.size()), "game")};
    if (games.size() > 0 || search.is_filtered())
        panel.widgets.emplace_back(period_buttons(search.period));
    const bool has_own = std::ranges::any_of(result.record, [](const TrackRecord& record) {
        return record.wins + record.draws + record.losses > 0;
    });
    for (const Color side : both_colors)
        if (has_own || search.only)
            panel.widgets.emplace_back(result_buttons(side, result.record[side], search.only));
    if (games.size() == 0) {
        panel.widgets.emplace_back(Prose{});
        panel.widgets.emplace_back(Prose{result.error ? capitalized(result.error->message) + "."
                                         : result.advice.empty()
                                             ? "No game matches. Esc shows them all again."
                                             : result.advice});
        if (!search.is_filtered()) {
            panel.widgets.insert(panel.widgets.end(),
                                 {Prose{}, Menu{{{.label = "Import a file",
                                                  .intent = intent::RunCommand{"import"},
                                                  .state = Button::State::suggested}}}});
            return panel;
        }
    }
    panel.widgets.emplace_back(
        Table{game_columns(search.order),
              games.size(),
              [games, open](std::size_t index) { return table_row(games.at(index), index, open); },
              [games](std::size_t index) { return preview_of(games.at(index)); },
              {button_for("Review", "mistake"), button_for("Delete", "delete")},
              search_number});
    return panel;
}

} // namespace heatmate::app
