#include "app/play/commands.hpp"

#include "app/commands/shared_commands.hpp"
#include "app/dialogs/game_form.hpp"
#include "app/dialogs/new_game.hpp"
#include "app/play/move_entry.hpp"
#include "coach/annotation.hpp"

namespace heatmate::app {

namespace {

void play_on(LiveGame& game, std::string_view /*unused*/) {
    AppContext& context = game.view().context;
    NewGameOptions plan = plan_from_here(game);
    if (!plan.game.time_control())
        plan.game = game_along(plan.game.line(), context.settings().clock);
    play_on_from(context, plan);
}

/// A copy of the game for the study, with the names and the result written into it.
StudyOptions study_of(LiveGame& game) {
    const GameView& view = game.view();
    PgnGame record = game.autosave().record();
    std::erase_if(record.tags, [](const PgnTag& tag) { return tag.name.starts_with("Heatmate"); });
    for (const Color color : both_colors)
        if (tag_value(record.tags, name_of(color)).empty())
            set_tag(record.tags, name_of(color), view.names[color]);
    record.result = view.result();
    StudyOptions plan{.picked = {std::move(record)},
                      .place = view.cursor.path(),
                      .bottom = view.bottom,
                      .learner = view.learner};
    if (const coach::GameReview* review = view.review())
        plan.review = *review;
    return plan;
}

void open_study(LiveGame& game, std::string_view /*unused*/) {
    StudyOptions plan = study_of(game);
    if (plan.review)
        plan.picked.game = coach::annotated(std::move(plan.picked.game), *plan.review);
    game.view().context.go(std::move(plan));
}

void show_first_mistake(LiveGame& game, std::string_view /*unused*/) {
    StudyOptions plan = study_of(game);
    plan.goes_to_first_mistake = true;
    game.view().context.go(std::move(plan));
}

void start_again(LiveGame& game, const ByColor<PlayerSpec>& players,
                 const ByColor<std::string>& names, const Board& start) {
    NewGameOptions plan = game.plan_for_another();
    plan.players = players;
    plan.game = Game(start, game.game().time_control());
    plan.greeting = "A new game begins.";
    plan.names = names;
    game.view().context.go(std::move(plan));
}

/// Without an argument the players stay the same. With one, the form for a new game opens.
void start_new_game(LiveGame& game, std::string_view argument) {
    const auto* mode = std::ranges::find(all_game_modes, to_lower(argument), word_for);
    if (mode != all_game_modes.end())
        open_game_form(game.view().context, *mode);
    else if (is_one_of(to_lower(argument), {"", "game"}))
        start_again(game, game.seats().players(), game.seats().given_names(),
                    first_board(game.view().context, game.game().start().variant));
    else
        game.view().context.say(
            "Type new for the same players; or new people, new bot or new bots.");
}

void start_rematch(LiveGame& game, std::string_view /*unused*/) {
    const auto& [white, black] = game.seats().players().values;
    const auto& [whites_name, blacks_name] = game.seats().given_names().values;
    start_again(game, {black, white}, {blacks_name, whites_name}, game.game().starting_board());
}

} // namespace

const CommandTable<LiveGame>& play_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<LiveGame>()
            .add("Playing", game_commands())
            .add("Looking", display_commands())
            .add("Asking", question_commands())
            .add("Coach", coach_commands())
            .add("Afterwards", review_and_retry_commands())
            .add("Afterwards",
                 {{"mistake", "", "review the game on the analysis board, from your first mistake",
                   covers, show_first_mistake, PlayerAssistance::given},
                  {"study",
                   "",
                   "analyse from here, and come back",
                   covers,
                   open_study,
                   PlayerAssistance::given,
                   {{ShortcutKey::ctrl_a}}}})
            .add("Stepping", navigation_commands())
            .add("Stepping", {{"play", "", "play on from here against anyone", branches, play_on}})
            .add("Two bots", spectator_commands())
            .add("Files", game_file_commands())
            .add("Other",
                 {{"new",
                   "[people|bot|bots]",
                   "a new game; alone, with the same players",
                   overrules,
                   start_new_game,
                   {},
                   {{ShortcutKey::ctrl_n}}},
                  {"rematch", "", "the same with colours changed", overrules, start_rematch}});
    return table;
}

} // namespace heatmate::app
