#include "app/commands/table_commands.hpp"
#include "app/shared/wording.hpp"
#include "coach/annotation.hpp"
#include "notation/move_words.hpp"
#include "notation/san.hpp"
#include "rules/explanation.hpp"
#include "rules/legality.hpp"

namespace heatmate::app {

namespace {

void show_board(Table& table, std::string_view /*unused*/) {
    table.show();
    const Picture picture = table.picture();
    for (const Color color : both_colors)
        table.context.say(by_ear(side_in_words(picture.position, color)));
    table.context.say(by_ear(
        picture.status + (picture.opening.empty() ? "" : ". The opening is " + picture.opening)));
}

void flip_board(Table& table, std::string_view /*unused*/) {
    table.bottom = opposite(table.bottom);
    table.show();
    table.context.say(by_ear(name_of(table.bottom) + " is now at the bottom of the board."));
}

void show_moves(Table& table, std::string_view argument) {
    const Board& board = table.board();
    const auto square = parse_square(replace_all(argument, " ", ""));
    const auto kind = square ? std::nullopt : parse_kind_word(argument);
    if (!argument.empty() && !square && !kind) {
        table.context.say(in_quotes(argument) + " is not a square or a piece. Try: moves g1");
        return;
    }
    MoveList moves = square ? legal_moves_from(board, *square) : legal_moves(board);
    std::erase_if(moves, [&](Move move) { return kind && board.at(move.from)->kind() != kind; });
    if (square && moves.empty())
        table.context.complain({why_cannot_move(board, *square)});
    std::vector<std::string> spoken;
    for (const Move move : moves)
        spoken.push_back(move_in_words(board, move));
    table.context.say({"Moves: " + join(alternatives_in_san(board, moves), " "),
                       counted(std::ssize(moves), "legal move") + (moves.empty() ? "" : ": ") +
                           join(spoken, "; ")});
    if (kind)
        table.context.say(
            {moves.empty() ? "No " + name_of(*kind) + " can move now."
                           : "Type one of them, or two squares: " + name_of(moves.front().from) +
                                 " " + name_of(moves.front().to) + ".",
             ""});
}

void show_history(Table& table, std::string_view /*unused*/) {
    const ScoreSheet sheet = sheet_of(table.cursor);
    Page page{"The game so far", {}};
    for (const std::string& row : sheet.rows(sheet.moves.size()))
        page.entries.push_back({"", with_moves(row)});
    table.context.tell(sheet.moves.empty() ? Event(Notice{"No move has been played yet."}) : page);
}

void show_fen(Table& table, std::string_view /*unused*/) {
    table.context.say("FEN: " + table.board().fen(), Notice::Kind::fixed);
}

template <bool Table::*IsOn>
void switch_display(Table& table, std::string_view argument) {
    const std::string subject = IsOn == &Table::shows_score ? "The score" : "The bot's line";
    if (const auto wish = switched(table.context, table.*IsOn, argument))
        table.context.say(subject + ((table.*IsOn = *wish) ? " is shown." : " is hidden."));
}

void change_style(Table& table, std::string_view argument) {
    if (const Complaint complaint = table.context.change_setting("style", argument))
        table.context.say(complaint->message + ".");
    else
        show_board(table, "");
}

} // namespace

CommandRows<Table> looking_commands() {
    using enum Effect;
    return {
        {"board position", "", "show the position", looks, show_board},
        {"flip", "", "turn the board round", looks, flip_board},
        {"moves", "[SQUARE|PIECE]", "the legal moves, or those of one piece", looks, show_moves},
        {"history", "", "the moves so far", looks, show_history},
        {"fen", "", "the position as FEN", looks, show_fen},
        {"heatmap", "", "what the heatmap bot sees here", looks, show_heatmap, Aid::given},
        {"people", "[RATING]", "what players of a rating do here", looks, show_people, Aid::given},
        {"score", "[on|off]", "the score after each move", looks,
         switch_display<&Table::shows_score>},
        {"thinking", "[on|off]", "the line that the bot expects", looks,
         switch_display<&Table::shows_thinking>, Aid::given},
        {"style", "NAME", "ascii, letters, unicode or speech", looks, change_style},
        {"speech", "", "the style for screen readers", looks,
         [](Table& table, std::string_view) { change_style(table, "speech"); }},
    };
}

} // namespace heatmate::app
