#include "app/commands/position_questions.hpp"
#include "app/commands/table_commands.hpp"
#include "notation/move_words.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

Sight sight_of(const Table& table) {
    return {table.board().setup(), table.pupil.value_or(table.board().side_to_move())};
}

void tell_last_move(Table& table, std::string_view /*unused*/) {
    const PgnMove* last = table.cursor.last_move();
    if (last == nullptr || !last->move) {
        table.context.say("No move has been played yet.");
        return;
    }
    Board board = table.board();
    board.undo();
    table.context.say("The last move was " + name_of(board.side_to_move()) + " " +
                      move_in_words(board, *last->move) + ".");
}

void tell_turn(Table& table, std::string_view /*unused*/) {
    table.context.say(table.picture().status + ".");
}

void tell_clocks(Table& table, std::string_view /*unused*/) {
    using namespace std::chrono_literals;
    if (table.referee == nullptr || !table.referee->game().time_control()) {
        table.context.say("This game has no clocks.");
        return;
    }
    std::vector<std::string> sentences;
    for (const Color color : both_colors) {
        const Milliseconds left =
            std::max(table.referee->time_left(color, table.context.now()), 0ms);
        sentences.push_back(name_of(color) + " has " +
                            (left < 1min ? "" : counted(left / 1min, "minute") + " ") +
                            counted(left % 1min / 1s, "second") + ".");
    }
    table.context.say(join(sentences, " "));
}

} // namespace

CommandRows<Table> asking_commands() {
    using enum Effect;
    CommandRows<Table> rows = position_questions<Table, sight_of>();
    rows.insert(
        rows.end(),
        {
            {"last repeat", "[move]", "the last move, in words", looks, tell_last_move},
            {"whose turn", "[turn]", "who is to move", looks, tell_turn},
            {"clock clocks time", "", "the time that each side has left", looks, tell_clocks},
        });
    return rows;
}

} // namespace heatmate::app
