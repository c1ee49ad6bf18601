#include "app/study/commands.hpp"

#include "app/commands/shared_commands.hpp"
#include "app/dialogs/new_game.hpp"

namespace heatmate::app {

namespace {

void set_up(StudyEditor& editor, std::string_view /*unused*/) {
    const GameView& view = editor.view();
    view.context.go(OpenPositionEditor{
        view.board().setup(), view.bottom, [&editor](const Board& board) {
            if (board.setup() == editor.view().board().setup())
                return;
            editor.open({.picked = {{.start = board.setup()}}});
            editor.context().say("A new study begins here. Type moves, or play to play it out.");
        }});
}

void play_from_study(StudyEditor& editor, std::string_view /*unused*/) {
    AppContext& context = editor.context();
    const NewGameOptions plan{
        .game = game_along(editor.view().cursor.played(), context.settings().clock)};
    play_on_from(context, plan);
}

void show_study_help(StudyEditor& editor, std::string_view topic) {
    const Commands& commands = study_commands().commands();
    editor.context().tell(
        topic.empty()
            ? first_help(
                  "Type a move, or many: 1. e4 e5 2. Nf3. Where the line goes on, a new move "
                  "becomes a variation. Each edit is saved at once.",
                  "back next undo engine explore note setup load done", commands)
            : help_on(topic, commands));
}

} // namespace

const CommandTable<StudyEditor>& study_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<StudyEditor>()
            .add("Stepping", navigation_commands())
            .add("Stepping", variation_commands())
            .add("Editing", edit_commands())
            .add("Notes", annotation_commands())
            .add("Engine", engine_commands())
            .add("Looking", display_commands())
            .add("Asking", question_commands())
            .add("Files", study_file_commands())
            .add("Other",
                 {{"setup set-up edit", "", "set up a position", covers, set_up},
                  {"play", "", "play on from here against anyone", adjusts, play_from_study},
                  {"done leave close", "", "back to where the study was opened", overrules,
                   [](StudyEditor& editor, std::string_view) { editor.context().go(GoBack{}); }}})
            .add("Other", exit_commands<StudyEditor>())
            .add("Other", {{"help ?", "[TOPIC]", "this list", looks, show_study_help}});
    return table;
}

} // namespace heatmate::app
