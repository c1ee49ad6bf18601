#include "app/commands/table_commands.hpp"
#include "app/shared/report.hpp"
#include "app/shared/wording.hpp"
#include "notation/pgn/notes.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

/// What the document says of the position on show: its move's marks and comment, and its branches.
std::vector<Text> notes_at(const Cursor& cursor) {
    std::vector<Text> notes;
    const PgnMove* last = cursor.last_move();
    if (last != nullptr && !last->marks.empty()) {
        std::vector<std::string> meanings;
        for (const Mark mark : last->marks)
            meanings.push_back(meaning_of(mark));
        notes.emplace_back("Marked: " + last->san + suffix_of(*last) + ", " + join(meanings, "; "),
                           "Marked: " + join(meanings, "; "));
    }
    const std::string remarks =
        last != nullptr ? remarks_on(*last) : without_commands(join(comments_at(cursor), " "));
    if (!remarks.empty())
        notes.emplace_back("Note: " + remarks);
    std::vector<std::string> shapes;
    for (const Shape& shape : shapes_in(comments_at(cursor)))
        shapes.push_back(name_of(shape));
    if (!shapes.empty())
        notes.emplace_back("Drawn: " + listed(shapes));
    std::vector<std::string> branches;
    for (const PgnMove* move : cursor.branches())
        branches.push_back(move->san);
    if (branches.size() > 1)
        notes.push_back(with_moves("Branches: " + join(branches, ", ")));
    return notes;
}

void show_notes(Table& table, std::string_view /*unused*/) {
    Page page{"Notes", {}};
    for (const Text& note : notes_at(table.cursor))
        page.entries.push_back({"", note});
    table.context.tell(page.entries.empty() ? Event(Notice{"There is no note here."}) : page);
}

/// `Direction` is 1 or -1.
template <int Direction>
void step_through(Table& table, std::string_view argument) {
    const auto plies = argument.empty() ? 1 : parse_in_range(argument, 1, longest_game);
    if (!plies)
        table.context.say(in_quotes(argument) + " is not a number of moves.");
    else if (Direction < 0 ? table.cursor.ply() == 0 : !table.is_looking_back())
        table.context.say(Direction < 0                    ? "This is the start of the game."
                          : table.cursor.is_on_main_line() ? "This is the latest position."
                                                           : "This is the end of the variation.");
    else
        step_to(table, std::max(table.board().ply() + Direction * *plies, 0));
}

/// "12" and "12." are White's move; "12..." and "12b" are Black's.
void go_to_move(Table& table, std::string_view argument) {
    const std::vector<ScoreSheet::Line> moves = sheet_of(table.cursor).moves;
    const std::size_t digits = std::min(argument.find_first_not_of("0123456789"), argument.size());
    const auto number = parse_integer(argument.substr(0, digits));
    const bool wants_black =
        is_one_of(to_lower(trim(argument.substr(digits))), {"...", "..", "b", "black"});
    const auto found = std::ranges::find_if(moves, [&](const ScoreSheet::Line& move) {
        return move.number == number && (!wants_black || move.mover == Color::black);
    });
    if (found == moves.end())
        table.context.say("The game has no move " + in_quotes(argument) + ".");
    else
        step_to(table, found - moves.begin() + 1);
}

} // namespace

void step_to(Table& table, std::size_t ply) {
    table.visit(ply);
    tell_notes(table);
    const std::size_t plies = table.cursor.ply();
    if (const coach::Review* review = table.review(); review != nullptr && plies > 0 &&
                                                      review->verdicts[plies - 1].is_noteworthy() &&
                                                      table.context.surroundings().is_watched)
        table.context.say(turning_point_text(*review, plies - 1));
}

void tell_notes(Table& table) {
    for (const Text& note : notes_at(table.cursor))
        table.context.say(note, Notice::Kind::note);
}

CommandRows<Table> stepping_commands() {
    using enum Effect;
    return {
        {"back prev previous", "[N]", "one move back, or N", steps, step_through<-1>},
        {"next forward", "[N]", "one move on, or N", steps, step_through<1>},
        {"start", "", "to the first position", steps,
         [](Table& table, std::string_view) { step_to(table, 0); }},
        {"end", "", "to the end of the line", steps,
         [](Table& table, std::string_view) { step_to(table, longest_game); }},
        {"goto", "N", "to move N; N... is Black's", steps, go_to_move},
        {"notes", "", "what is written about this move", looks, show_notes},
    };
}

} // namespace heatmate::app
