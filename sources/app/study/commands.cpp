#include "app/study/commands.hpp"

#include "app/commands/shared_commands.hpp"
#include "app/dialogs/new_game.hpp"
#include "app/dialogs/training_choice.hpp"

namespace heatmate::app {

namespace {

void set_up(StudyEditor& editor, std::string_view /*unused*/) {
    const GameView& view = editor.view();
    view.context.go(OpenPositionEditor{
        view.board().setup(), view.bottom, [&editor](const Board& board) {
            if (board.setup() == editor.view().board().setup())
                return;
            editor.context().go(CloseOverlays{&editor.view()});
            editor.open({.picked = {{.start = board.setup()}}});
            editor.context().say("A new study begins here. Type moves, or play to play it out.");
        }});
}

void play_from_study(StudyEditor& editor, std::string_view /*unused*/) {
    AppContext& context = editor.context();
    const NewGameOptions plan{
        .game = game_along(editor.view().cursor.played(), context.settings().clock),
        .returns_to_caller = true};
    play_on_from(context, plan);
}

/// A label, and the line that it types.
using LabelledCommands = std::vector<std::pair<std::string, std::string>>;

void offer_commands(StudyEditor& editor, const std::string& title,
                    const LabelledCommands& commands) {
    std::vector<DialogOption> options;
    for (const auto& [label, line] : commands)
        options.push_back(
            {{std::to_string(options.size() + 1), label, {line}, line}, [&editor, typed = line] {
                 const auto [name, argument] = split_first_word(typed);
                 study_commands().run(editor, {std::string(name), std::string(argument)});
             }});
    editor.context().dialog().choose(
        {.title = title, .prompt = "Your choice, or back", .default_answer = "1"},
        std::move(options));
}

void offer_sharing(StudyEditor& editor, std::string_view /*unused*/) {
    offer_commands(editor, "Share",
                   {{"A web page with the moves, notes and diagrams", "export html"},
                    {"A diagram of this position", "export svg"},
                    {"An animation of the game", "export gif"},
                    {"Copy the game as PGN", "copy pgn"},
                    {"Copy the position as FEN", "copy fen"}});
}

/// Offers the commands that have no button of their own.
void offer_more(StudyEditor& editor, std::string_view /*unused*/) {
    const LabelledCommands actions{{"Play on from here", "play"},
                                   {"Save as a PGN file", "export"},
                                   {"Share as a page or a picture, or copy", "share"},
                                   {"Open a PGN file", "load"},
                                   {"My studies", "studies"},
                                   {"Write the coach's notes into the game", "review"},
                                   {"Delete from this move on", "delete"},
                                   {"Practise these lines", "train"},
                                   {"Set up a position", "setup"},
                                   {"Flip the board", "flip"},
                                   {"Show the position as FEN", "fen"},
                                   {"A new study", "new"}};
    offer_commands(editor, "More", actions);
}

} // namespace

const CommandTable<StudyEditor>& study_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<StudyEditor>()
            .add("Stepping", variation_commands())
            .add("Stepping", navigation_commands())
            .add("Coach", mistake_commands())
            .add("Editing", edit_commands())
            .add("Notes", annotation_commands())
            .add("Engine", engine_commands())
            .add("Openings", gap_commands())
            .add("Openings", repertoire_commands())
            .add("Looking", display_commands())
            .add("Asking", question_commands())
            .add("Files", study_file_commands())
            .add("Other",
                 {{"setup set-up edit", "", "set up a position", covers, set_up},
                  {"play", "", "play on from here against anyone", adjusts, play_from_study},
                  {"share", "", "as a page, a diagram or an animation, or to the clipboard",
                   adjusts, offer_sharing},
                  {"more", "", "a list of what else can be done here", adjusts, offer_more},
                  {"done leave close", "", "back to where the study was opened", overrules,
                   [](StudyEditor& editor, std::string_view) { editor.context().go(GoBack{}); }}});
    return table;
}

} // namespace heatmate::app
