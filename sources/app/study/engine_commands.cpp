#include "app/commands/shared_commands.hpp"
#include "app/shared/review_report.hpp"
#include "app/study/commands.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/pgn/editing.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

void switch_engine(StudyEditor& editor, std::string_view argument) {
    EngineLines& lines = editor.lines();
    const auto is_on = parse_switch(editor.context(), lines.is_on(), argument);
    if (is_on && *is_on) {
        lines.ask(lines.count());
    } else if (is_on) {
        lines.turn_off();
        editor.view().update_score();
        editor.context().say("The engine is off.");
    }
}

void ask_for_lines(StudyEditor& editor, std::string_view argument) {
    EngineLines& lines = editor.lines();
    if (const auto count =
            argument.empty() ? lines.count() : parse_in_range(argument, 1, EngineLines::most_lines))
        lines.ask(*count);
    else
        editor.context().say(in_quotes(argument) + " is not a number of lines from 1 to 5.");
}

void play_line(StudyEditor& editor, std::string_view argument) {
    const std::vector<EngineLines::ScoredLine>& lines = editor.lines().found().lines;
    if (lines.empty()) {
        editor.context().tell(RevealPanel{PanelId::engine});
        return editor.context().narrate("There is no line for this position yet. Type lines.");
    }
    const auto [first, second] = split_first_word(argument);
    const auto rank = first.empty() ? 1 : parse_in_range(first, 1, static_cast<int>(lines.size()));
    const auto plies = second.empty() ? longest_game : parse_in_range(second, 1, longest_game);
    if (!rank || !plies)
        return editor.context().say("Type a line's number, up to " + std::to_string(lines.size()) +
                                    ", and for a part of it the half-moves.");
    MoveList moves = lines[*rank - 1].moves;
    moves.resize(std::min<std::size_t>(moves.size(), *plies));
    enter_moves(editor, moves);
}

/// The coach's notes become part of the game, as one edit.
void write_review(StudyEditor& editor, const coach::GameReview& review) {
    editor.edit([&](Cursor& cursor) {
        cursor = cursor_at(coach::annotated(cursor.game(), review), cursor.path());
    });
    editor.view().show();
    ByColor<std::string> names = editor.view().names;
    std::ranges::replace(names.values, "", "Player");
    editor.context().tell(summary_of(review, names));

    for (const std::size_t ply : turning_points_of(review, std::nullopt))
        editor.context().narrate(turning_point_text(review, ply));
    tell_takeaways(editor.view());
    editor.context().say("The coach's notes are in the tree; undo takes them out.");
}

void review_main_line(StudyEditor& editor, std::string_view /*unused*/) {
    GameView& view = editor.view();
    with_review(view,
                [&] { write_review(editor, *view.coach_state.review_of(view.cursor.game())); });
}

template <void (*Consult)(GameView&)>
void consult(StudyEditor& editor, std::string_view /*unused*/) {
    Consult(editor.view());
}

} // namespace

CommandRows<StudyEditor> engine_commands() {
    using enum CommandEffect;
    return {
        {"engine", "[on|off]", "the engine's lines and score", adjusts, switch_engine},
        {"lines", "[N]", "its best lines here, 1 to 5", adjusts, ask_for_lines, {}, {}, "engine"},
        {"deeper",
         "",
         "the same, for ten times as long",
         adjusts,
         [](StudyEditor& editor, std::string_view) {
             editor.lines().ask(editor.lines().count(), 10);
         },
         {},
         {},
         "engine"},
        {"line",
         "[N [PLIES]]",
         "play its Nth line into the tree, or a part of it",
         adjusts,
         play_line,
         {},
         {{ShortcutKey::space, "1 1"}, {ShortcutKey::greater_than}},
         "engine"},
        {"explore explorer", "[WHOSE|off]", "the moves that the library's games have here", adjusts,
         [](StudyEditor& editor, std::string_view argument) {
             editor.explorer().run_command(argument);
         }},
        {"tablebase tablebases", "", "the exact result of each move in an ending", adjusts,
         [](StudyEditor& editor, std::string_view) { editor.tablebase().ask(); }},
        {"review analyze analyse", "", "the coach's notes on the main line", needs_turn,
         review_main_line},
        {"hint",
         "",
         "a piece and an idea; asked again, the move",
         looks,
         consult<give_hint>,
         {},
         {{ShortcutKey::ctrl_t}}},
        {"why explain", "", "what the last move did; after a loss, the game's story", looks,
         consult<tell_why>},
        {"consider", "MOVE", "what the coach says of a move; or ask why not Nf3", looks,
         [](StudyEditor& editor, std::string_view move) { explain_move(editor.view(), move); }},
        {"show", "", "step through the coach's last line", looks, consult<show_coach_lines>},
        {"threats threat", "", "what the opponent wants, and what hangs", looks,
         consult<tell_threats>},
        {"eval",
         "",
         "the engine's judgement, term by term",
         looks,
         consult<show_evaluation>,
         {},
         {},
         "engine"},
    };
}

} // namespace heatmate::app
