#include "app/play/commands.hpp"

#include "app/commands/shared_commands.hpp"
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

/// Opens a copy of the game in the study, with the names, result and review written into it.
void open_study(GameView& view, std::string_view /*unused*/) {
    PgnGame game = view.cursor.game();
    std::erase_if(game.tags, [](const PgnTag& tag) { return tag.name.starts_with("Heatmate"); });
    for (const Color color : both_colors)
        if (tag_value(game.tags, name_of(color)).empty())
            set_tag(game.tags, name_of(color), view.names[color]);
    game.result = view.result();
    if (const coach::GameReview* review = view.review())
        game = coach::annotated(std::move(game), *review);
    view.context.go(StudyOptions{
        .picked = {std::move(game)}, .place = view.cursor.path(), .bottom = view.bottom});
}

void start_again(LiveGame& game, const ByColor<PlayerSpec>& players,
                 const ByColor<std::string>& names, const Board& start) {
    game.view().context.go(NewGameOptions{.players = players,
                                          .game = Game(start, game.game().time_control()),
                                          .show = {.pace = game.bots().pace()},
                                          .greeting = "A new game begins.",
                                          .names = names});
}

void start_new_game(LiveGame& game, std::string_view /*unused*/) {
    start_again(game, game.seats().players(), game.seats().given_names(),
                first_board(game.view().context, game.game().start().variant));
}

void start_rematch(LiveGame& game, std::string_view /*unused*/) {
    const auto& [white, black] = game.seats().players().values;
    const auto& [whites_name, blacks_name] = game.seats().given_names().values;
    start_again(game, {black, white}, {blacks_name, whites_name}, game.game().starting_board());
}

std::string_view commands_that_fit(LiveGameStatus phase) {
    switch (phase) {
    case LiveGameStatus::looking_back: return "next back start end play study";
    case LiveGameStatus::over:
    case LiveGameStatus::ended_on_record: return "review retry why back rematch save menu";
    case LiveGameStatus::paused:
    case LiveGameStatus::bots_play: return "pause step go pace why flip menu";
    case LiveGameStatus::bot_thinks:
    case LiveGameStatus::person_to_move: break;
    }
    return "hint undo moves why ahead board resign menu";
}

void show_help(LiveGame& game, std::string_view topic) {
    const Commands& commands = play_commands().commands();
    const std::string_view lead = game.phase() == LiveGameStatus::over ? "The game is over."
                                  : game.seats().has_person()          ? how_to_move
                                                                       : "Two bots are playing.";
    game.view().context.tell(topic.empty()
                                 ? first_help(lead, commands_that_fit(game.phase()), commands)
                                 : help_on(topic, commands));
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
            .add("Stepping", navigation_commands())
            .add("Stepping", {{"play", "", "play on from here against anyone", branches, play_on}})
            .add("Two bots", spectator_commands())
            .add("Files", game_file_commands())
            .add("Other",
                 {{"new", "", "a new game with the same players", overrules, start_new_game},
                  {"rematch", "", "the same with colours changed", overrules, start_rematch}})
            .add<GameView>("Other", {{"study", "", "analyse from here, and come back", covers,
                                      open_study, PlayerAssistance::given}})
            .add("Other", exit_commands<LiveGame>())
            .add("Other", {{"help ?", "[TOPIC]", "this list; help rules teaches the game", looks,
                            show_help}});
    return table;
}

} // namespace heatmate::app
