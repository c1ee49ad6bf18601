#include "app/play/commands.hpp"

#include "app/commands/table_commands.hpp"
#include "app/dialogs/new_game.hpp"
#include "app/play/move_entry.hpp"
#include "coach/annotation.hpp"

namespace heatmate::app {

namespace {

void play_on(LiveGame& game, std::string_view /*unused*/) {
    Context& context = game.table().context;
    GamePlan plan = plan_from_here(game);
    if (!plan.game.time_control())
        plan.game = game_along(plan.game.line(), context.settings().clock);
    play_on_from(context, plan);
}

/// The study gets a copy, with all that the table knows written into it.
void open_study(Table& table, std::string_view /*unused*/) {
    PgnGame game = table.cursor.game();
    std::erase_if(game.tags, [](const Tag& tag) { return tag.name.starts_with("Heatmate"); });
    for (const Color color : both_colors)
        if (tag_value(game.tags, name_of(color)).empty())
            set_tag(game.tags, name_of(color), table.names[color]);
    game.result = table.result();
    if (const coach::Review* review = table.review())
        game = coach::annotated(std::move(game), *review);
    table.context.go(StudyPlan{
        .picked = {std::move(game)}, .place = table.cursor.path(), .bottom = table.bottom});
}

void start_again(LiveGame& game, const ByColor<PlayerSpec>& players,
                 const ByColor<std::string>& names, const Board& start) {
    game.table().context.go(GamePlan{.players = players,
                                     .game = Game(start, game.game().time_control()),
                                     .show = {.pace = game.bots().pace()},
                                     .greeting = "A new game begins.",
                                     .names = names});
}

void start_new_game(LiveGame& game, std::string_view /*unused*/) {
    start_again(game, game.seats().players(), game.seats().given_names(),
                first_board(game.table().context, game.game().start().variant));
}

void start_rematch(LiveGame& game, std::string_view /*unused*/) {
    const auto& [white, black] = game.seats().players().values;
    const auto& [whites_name, blacks_name] = game.seats().given_names().values;
    start_again(game, {black, white}, {blacks_name, whites_name}, game.game().starting_board());
}

std::string_view commands_that_fit(Phase phase) {
    switch (phase) {
    case Phase::looking_back: return "next back start end play study";
    case Phase::over:
    case Phase::ended_on_record: return "review retry why back rematch save menu";
    case Phase::paused:
    case Phase::bots_play: return "pause step go pace why flip menu";
    case Phase::bot_thinks:
    case Phase::person_to_move: break;
    }
    return "hint undo moves why ahead board resign menu";
}

void show_help(LiveGame& game, std::string_view topic) {
    const Commands& commands = play_commands().commands();
    const std::string_view lead = game.phase() == Phase::over ? "The game is over."
                                  : game.seats().has_person() ? how_to_move
                                                              : "Two bots are playing.";
    game.table().context.tell(topic.empty()
                                  ? first_help(lead, commands_that_fit(game.phase()), commands)
                                  : help_on(topic, commands));
}

} // namespace

const CommandTable<LiveGame>& play_commands() {
    using enum Effect;
    static const auto table =
        CommandTable<LiveGame>()
            .add("Playing", playing_commands())
            .add("Looking", looking_commands())
            .add("Asking", asking_commands())
            .add("Coach", coaching_commands())
            .add("Afterwards", reviewing_commands())
            .add("Stepping", stepping_commands())
            .add("Stepping", {{"play", "", "play on from here against anyone", branches, play_on}})
            .add("Two bots", watching_commands())
            .add("Files", filing_commands())
            .add("Other",
                 {{"new", "", "a new game with the same players", overrules, start_new_game},
                  {"rematch", "", "the same with colours changed", overrules, start_rematch}})
            .add<Table>("Other", {{"study", "", "analyse from here, and come back", covers,
                                   open_study, Aid::given}})
            .add("Other", exit_commands<LiveGame>())
            .add("Other", {{"help ?", "[TOPIC]", "this list; help rules teaches the game", looks,
                            show_help}});
    return table;
}

} // namespace heatmate::app
