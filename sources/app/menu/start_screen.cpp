// What the start screen shows.

#include "app/dialogs/game_form.hpp"
#include "app/menu/overview.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"

namespace heatmate::app {

namespace {

using intent::RunCommand;

/// The one thing that is most worth doing: why, and the entry that does it.
struct NextStep {
    Text reason;
    std::string label;
    RunCommand command;
};

NextStep after_game(const Overview::LatestGame& game, const std::optional<GlickoRating>& rating) {
    const std::optional<Color> winner = winner_of(game.summary.result);
    const std::string result = !winner               ? "You drew with "
                               : winner == game.side ? "You beat "
                                                     : "You lost to ";
    return {result + users_text(game.summary.names[opposite(game.side)]) + " in " +
                counted(game.moves, "move") + "." +
                (rating ? " Your rating is " + rating_text(*rating) + "." : ""),
            winner == opposite(game.side) ? "See why" : "Review the game",
            {"mistake"}};
}

NextStep after_sync(const Overview::ArrivedGames& arrived) {
    std::string news = counted(arrived.arrival.games, "new game") + " came from " +
                       name_of(arrived.arrival.site) + ": " + track_record_text(arrived.record) +
                       ".";
    if (arrived.reviewed > 0)
        news += " In " +
                (arrived.reviewed == arrived.arrival.games
                     ? "them"
                     : "the latest " + std::to_string(arrived.reviewed)) +
                " your accuracy was " + with_decimals(arrived.accuracy, 0) + ", with " +
                counted(arrived.blunders, "blunder") + ".";
    return {news, "See what to work on", {"tab", "progress"}};
}

NextStep next_step(const Overview& overview) {
    const auto [lessons_done, lessons] = overview.lessons;
    if (overview.arrived && overview.arrived->arrival.time >= overview.last_played)
        return after_sync(*overview.arrived);
    if (overview.unreviewed)
        return after_game(*overview.unreviewed, overview.rating);
    if (!overview.unfinished.empty())
        return {"Your last game is not finished.", "Continue it", {"continue", "1"}};
    if (lessons_done == 0 && overview.game_count == 0)
        return {"New to chess? The lessons teach the rules, a minute each. If you play already, "
                "start a game, or import your games under Games.",
                "Start the first lesson",
                {"train", "lessons"}};
    if (lessons_done > 0 && lessons_done < lessons)
        return {"You have done " + std::to_string(lessons_done) + " of the " +
                    counted(lessons, "lesson") + ".",
                "The next lesson",
                {"train", "lessons"}};
    if (const int due = total_of(overview.due); due > 0)
        return {counted(due, "exercise") + (due == 1 ? " is" : " are") + " due.",
                "Start today's session",
                {"train"}};
    if (overview.imported_rating && !overview.rating)
        return {"Your games can tell what you lose most points to.",
                "See what to work on",
                {"tab", "progress"}};
    return {"Nothing is waiting for you.", "Play a game", {"new", "bot"}};
}

Panel new_game_panel() {
    Menu modes;
    for (const GameMode mode : all_game_modes)
        modes.entries.push_back({std::to_string(modes.entries.size() + 1), label_of(mode),
                                 RunCommand{"new", word_for(mode)}});
    modes.entries.push_back({"", "Online", RunCommand{"online"}, "on Lichess"});
    return {"New game", {std::move(modes)}, Panel::Place::left};
}

Panel continue_panel(const Overview& overview) {
    Menu games;
    for (const SavedGameSummary& game : overview.unfinished)
        games.entries.push_back({games.entries.empty() ? "4" : "",
                                 users_text(shortened(game.names[Color::white], 14) + " - " +
                                            shortened(game.names[Color::black], 18)),
                                 RunCommand{"continue", std::to_string(games.entries.size() + 1)},
                                 "move " + std::to_string(game.move_number)});
    if (overview.unfinished_count > overview.unfinished.size())
        games.entries.push_back(
            {"", "All " + std::to_string(overview.unfinished_count) + " unfinished games",
             RunCommand{"continue"}});
    return {"Continue",
            {games.entries.empty()
                 ? Widget(Prose{"A game of yours that you leave is saved, and waits here.",
                                Tone::faint})
                 : games},
            Panel::Place::left,
            Panel::Height::fills};
}

Panel today_panel(const Overview& overview) {
    const int due = total_of(overview.due);
    std::vector<std::string> results;
    for (const auto& [count, word] : {std::pair(overview.week.wins, " won"),
                                      {overview.week.draws, " drawn"},
                                      {overview.week.losses, " lost"}})
        if (count > 0)
            results.push_back(std::to_string(count) + word);
    Menu entries{
        {{"", "Today's session", RunCommand{"train"}, due == 0 ? "about 10 min" : due_detail(due)},
         {"", "Puzzles", RunCommand{"train", "puzzles"},
          overview.puzzle_rating ? "rated " + rating_text(*overview.puzzle_rating) : ""}}};
    if (!results.empty())
        entries.entries.push_back(
            {"", "Last 7 days", RunCommand{"find", "my games last week"}, join(results, ", ")});
    if (overview.game_count > 0)
        entries.entries.push_back({"", "What to work on", RunCommand{"tab", "progress"}});
    entries.entries.push_back(
        {"", overview.has_sources ? "Fetch my new games" : "Fetch my online games",
         RunCommand{"sync"}});
    entries.entries.push_back({"", "Import my games", RunCommand{"import"}, "from a PGN file"});
    return {"Today", {std::move(entries)}, Panel::Place::right, Panel::Height::fills};
}

} // namespace

std::vector<Panel> start_panels(const std::optional<Overview>& overview) {
    Panel next{.title = "Next",
               .widgets = {ProgressBar{"Looking at your games"}},
               .id = PanelId::overview};
    if (!overview)
        return {new_game_panel(), next};
    const auto [reason, label, command] = next_step(*overview);
    Menu steps{{{.label = label, .intent = command, .state = Button::State::suggested}}};
    if (overview->unreviewed)
        steps.entries.push_back({.label = "Play again", .intent = RunCommand{"new", "bot"}});
    next.widgets = {Prose{reason}, Prose{}, std::move(steps)};
    return {new_game_panel(), continue_panel(*overview), next, today_panel(*overview)};
}

} // namespace heatmate::app
