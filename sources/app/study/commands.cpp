#include "app/study/commands.hpp"

#include "app/commands/table_commands.hpp"
#include "app/dialogs/new_game.hpp"

namespace heatmate::app {

namespace {

void set_up(Notebook& notebook, std::string_view /*unused*/) {
    const Table& table = notebook.table();
    table.context.go(ToSetUp{
        table.board().setup(), table.bottom, [&notebook](const Board& board) {
            if (board.setup() == notebook.table().board().setup())
                return;
            notebook.open({.picked = {{.start = board.setup()}}});
            notebook.context().say("A new study begins here. Type moves, or play to play it out.");
        }});
}

void play_from_study(Notebook& notebook, std::string_view /*unused*/) {
    Context& context = notebook.context();
    const GamePlan plan{.game =
                            game_along(notebook.table().cursor.played(), context.settings().clock)};
    play_on_from(context, plan);
}

void show_study_help(Notebook& notebook, std::string_view topic) {
    const Commands& commands = study_commands().commands();
    notebook.context().tell(
        topic.empty()
            ? first_help(
                  "Type a move, or many: 1. e4 e5 2. Nf3. Where the line goes on, a new move "
                  "becomes a variation. Each edit is saved at once.",
                  "back next undo engine explore note setup load done", commands)
            : help_on(topic, commands));
}

} // namespace

const CommandTable<Notebook>& study_commands() {
    using enum Effect;
    static const auto table =
        CommandTable<Notebook>()
            .add("Stepping", stepping_commands())
            .add("Stepping", walking_commands())
            .add("Editing", editing_commands())
            .add("Notes", annotating_commands())
            .add("Engine", analysing_commands())
            .add("Looking", looking_commands())
            .add("Asking", asking_commands())
            .add("Files", shelving_commands())
            .add("Other",
                 {{"setup set-up edit", "", "set up a position", covers, set_up},
                  {"play", "", "play on from here against anyone", adjusts, play_from_study},
                  {"done leave close", "", "back to where the study was opened", overrules,
                   [](Notebook& notebook, std::string_view) { notebook.context().go(Back{}); }}})
            .add("Other", exit_commands<Notebook>())
            .add("Other", {{"help ?", "[TOPIC]", "this list", looks, show_study_help}});
    return table;
}

} // namespace heatmate::app
