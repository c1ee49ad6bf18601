#include "app/commands/shared_commands.hpp"
#include "app/shared/review_report.hpp"
#include "app/shared/wording.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/comments.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

/// The annotations of the displayed position: its move's marks and comment, and its branches.
std::vector<Text> notes_at(const Cursor& cursor) {
    std::vector<Text> notes;
    const PgnMove* last = cursor.last_move();
    if (last != nullptr && !last->marks.empty()) {
        std::vector<std::string> meanings;
        for (const Nag mark : last->marks)
            meanings.push_back(meaning_of(mark));
        notes.emplace_back("Marked: " + last->san + suffix_of(*last) + ", " + join(meanings, "; "),
                           "Marked: " + join(meanings, "; "));
    }
    if (const std::string remarks = note_at(cursor); !remarks.empty())
        notes.emplace_back("Note: " + remarks);
    std::vector<std::string> shapes;
    for (const ArrowOrCircle& shape : shapes_in(cursor.comments()))
        shapes.push_back(name_of(shape));
    if (!shapes.empty())
        notes.emplace_back("Drawn: " + listed(shapes));
    std::vector<Text> branches;
    for (const PgnMove* move : cursor.branches())
        branches.push_back(move_text(move->san, move->move));
    if (branches.size() > 1)
        notes.push_back("Branches: " + join_texts(branches, ", "));
    return notes;
}

void show_notes(GameView& view, std::string_view /*unused*/) {
    TextPage page{"Notes", {}};
    for (const Text& note : notes_at(view.cursor))
        page.entries.push_back({"", note});
    view.context.tell(page.entries.empty() ? Event(Notice{"There is no note here."}) : page);
}

/// `Direction` is 1 or -1.
template <int Direction>
void step_through(GameView& view, std::string_view argument) {
    const auto plies = argument.empty() ? 1 : parse_in_range(argument, 1, longest_game);
    if (!plies)
        view.context.say(in_quotes(argument) + " is not a number of moves.");
    else if (Direction < 0 ? view.cursor.ply() == 0 : !view.is_looking_back())
        view.context.say(Direction < 0                   ? "This is the start of the game."
                         : view.cursor.is_on_main_line() ? "This is the latest position."
                                                         : "This is the end of the variation.");
    else
        step_to(view, std::max(view.board().ply() + Direction * *plies, 0));
}

/// "12" and "12." are White's move; "12..." and "12b" are Black's.
void go_to_move(GameView& view, std::string_view argument) {
    const std::vector<ScoreSheet::ListedMove> moves = sheet_of(view.cursor).moves;
    const std::size_t digits = std::min(argument.find_first_not_of("0123456789"), argument.size());
    const auto number = parse_integer(argument.substr(0, digits));
    const bool wants_black =
        is_one_of(to_lower(trim(argument.substr(digits))), {"...", "..", "b", "black"});
    const auto found = std::ranges::find_if(moves, [&](const ScoreSheet::ListedMove& move) {
        return move.number == number && (!wants_black || move.mover == Color::black);
    });
    if (found == moves.end())
        view.context.say("The game has no move " + in_quotes(argument) + ".");
    else
        step_to(view, found - moves.begin() + 1);
}

} // namespace

void step_to(GameView& view, std::size_t ply) {
    view.visit(ply);
    tell_notes(view);
    if (const coach::MoveVerdict* verdict = view.noteworthy_verdict()) {
        const coach::GameReview& review = *view.review();
        const std::size_t last_ply = view.cursor.ply() - 1;
        view.coach_state.coach_lines = coach_lines_for(review.line_before(last_ply), *verdict);
        if (view.context.config().is_watched)
            view.context.narrate(turning_point_text(review, last_ply));
    }
}

void tell_notes(GameView& view) {
    for (const Text& note : notes_at(view.cursor))
        view.context.narrate(note);
}

CommandRows<GameView> navigation_commands() {
    using enum CommandEffect;
    using enum ShortcutKey;
    return {
        {"back prev previous", "[N]", "one move back, or N", steps, step_through<-1>, {}, {{left}}},
        {"next forward", "[N]", "one move on, or N", steps, step_through<1>, {}, {{right}}},
        {"goto", "N", "to move N; N... is Black's", steps, go_to_move},
        {"start",
         "",
         "to the first position",
         steps,
         [](GameView& view, std::string_view) { step_to(view, 0); },
         {},
         {{home}},
         "goto"},
        {"end",
         "",
         "to the end of the line",
         steps,
         [](GameView& view, std::string_view) { step_to(view, longest_game); },
         {},
         {{end}},
         "goto"},
        {"notes", "", "what is written about this move", looks, show_notes},
    };
}

} // namespace heatmate::app
