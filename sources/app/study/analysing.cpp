#include "app/commands/table_commands.hpp"
#include "app/shared/report.hpp"
#include "app/study/commands.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/pgn/editing.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

void switch_engine(Notebook& notebook, std::string_view argument) {
    LiveLines& lines = notebook.lines();
    const auto is_on = switched(notebook.context(), lines.is_on(), argument);
    if (is_on && *is_on) {
        lines.ask(lines.count());
    } else if (is_on) {
        lines.turn_off();
        notebook.table().update_score();
        notebook.context().say("The engine is off.");
    }
}

void ask_for_lines(Notebook& notebook, std::string_view argument) {
    LiveLines& lines = notebook.lines();
    if (const auto count =
            argument.empty() ? lines.count() : parse_in_range(argument, 1, LiveLines::most_lines))
        lines.ask(*count);
    else
        notebook.context().say(in_quotes(argument) + " is not a number of lines from 1 to 5.");
}

void play_line(Notebook& notebook, std::string_view argument) {
    const std::vector<LiveLines::Line>& lines = notebook.lines().found().lines;
    if (lines.empty())
        return notebook.context().say("There is no line for this position yet. Type lines.");
    const auto [first, second] = split_first_word(argument);
    const auto rank = first.empty() ? 1 : parse_in_range(first, 1, static_cast<int>(lines.size()));
    const auto plies = second.empty() ? longest_game : parse_in_range(second, 1, longest_game);
    if (!rank || !plies)
        return notebook.context().say("Type a line's number, up to " +
                                      std::to_string(lines.size()) +
                                      ", and for a part of it the half-moves.");
    MoveList moves = lines[*rank - 1].moves;
    moves.resize(std::min<std::size_t>(moves.size(), *plies));
    enter_moves(notebook, moves);
}

/// The coach's notes become part of the game, as one edit.
void write_review(Notebook& notebook, const coach::Review& review) {
    notebook.edit([&](Cursor& cursor) {
        cursor = cursor_at(coach::annotated(cursor.game(), review), cursor.path());
    });
    notebook.table().show();
    ByColor<std::string> names = notebook.table().names;
    std::ranges::replace(names.values, "", "Player");
    notebook.context().tell(summary_of(review, names));
    if (!notebook.context().is_full_screen())
        for (const std::size_t ply : tour_of(review, std::nullopt))
            notebook.context().say(turning_point_text(review, ply));
    tell_takeaways(notebook.table());
    notebook.context().say("The coach's notes are in the tree; undo takes them out.");
}

void review_main_line(Notebook& notebook, std::string_view /*unused*/) {
    Table& table = notebook.table();
    with_review(table,
                [&] { write_review(notebook, *table.coaching.review_of(table.cursor.game())); });
}

template <void (*Consult)(Table&)>
void consult(Notebook& notebook, std::string_view /*unused*/) {
    Consult(notebook.table());
}

} // namespace

CommandRows<Notebook> analysing_commands() {
    using enum Effect;
    return {
        {"engine", "[on|off]", "the engine's lines and score", adjusts, switch_engine},
        {"lines", "[N]", "its best lines here, 1 to 5", adjusts, ask_for_lines},
        {"deeper", "", "the same, for ten times as long", adjusts,
         [](Notebook& notebook, std::string_view) {
             notebook.lines().ask(notebook.lines().count(), 10);
         }},
        {"line", "[N [PLIES]]", "play its Nth line into the tree, or a part of it", adjusts,
         play_line},
        {"explore explorer", "[WHOSE|off]", "the moves that the library's games have here", adjusts,
         [](Notebook& notebook, std::string_view argument) {
             notebook.explorer().order(argument);
         }},
        {"review analyze analyse", "", "the coach's notes on the main line", adjusts,
         review_main_line},
        {"hint", "", "a piece and an idea; asked again, the move", looks, consult<give_hint>},
        {"why explain", "", "what the last move did; after a loss, the game's story", looks,
         consult<tell_why>},
        {"show", "", "step through the coach's last line", looks, consult<show_exhibits>},
        {"threats threat", "", "what the opponent wants, and what hangs", looks,
         consult<tell_threats>},
        {"eval", "", "the engine's judgement, term by term", looks, consult<show_evaluation>},
    };
}

} // namespace heatmate::app
