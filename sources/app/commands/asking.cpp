#include "app/commands/position_questions.hpp"
#include "app/commands/table_commands.hpp"
#include "app/shared/wording.hpp"
#include "core/score.hpp"
#include "notation/move_words.hpp"
#include "rules/attacks.hpp"
#include "rules/explanation.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

Sight sight_of(const Table& table) {
    return {table.board().setup(), table.pupil.value_or(table.board().side_to_move())};
}

void tell_last_move(Table& table, std::string_view /*unused*/) {
    const PgnMove* last = table.cursor.last_move();
    if (last == nullptr)
        return table.context.say("No move has been played yet.");
    table.context.say("The last move was " +
                      (last->move ? last_move_in_words(table.cursor) : "a pass") + ".");
}

void tell_turn(Table& table, std::string_view /*unused*/) {
    table.context.say(table.picture().status + "." +
                      (table.pupil ? " You have " + name_of(*table.pupil) + "." : ""));
}

void tell_check(Table& table, std::string_view /*unused*/) {
    const Board& board = table.board();
    const Color side = board.side_to_move();
    const Piece* attacker = first_attacker(board, board.king_square(side), opposite(side));
    table.context.say(attacker == nullptr
                          ? "No, neither king is in check."
                          : name_of(side) + " is " +
                                (is_checkmate(board) ? "checkmated by " : "in check from ") +
                                describe(*attacker) + ".");
}

void tell_material(Table& table, std::string_view /*unused*/) {
    std::vector<std::string> sentences;
    for (const Color side : both_colors) {
        const std::vector<PieceKind> taken = captured_by(table.board(), side);
        std::vector<std::string> names;
        for (const PieceKind kind : all_kinds)
            if (const auto count = std::ranges::count(taken, kind); count > 0)
                names.insert(names.begin(), counted(count, name_of(kind)));
        sentences.push_back(name_of(side) + " has taken " +
                            (names.empty() ? "nothing" : listed(names)) + ".");
    }
    const int lead = material_lead(table.board(), Color::white);
    sentences.push_back(lead == 0 ? "Material is level."
                                  : name_of(lead > 0 ? Color::white : Color::black) + " is " +
                                        counted(std::abs(lead), "point") + " ahead.");
    table.context.say(join(sentences, " "));
}

void tell_who_leads(Table& table, std::string_view /*unused*/) {
    if (!table.has_move())
        return table.context.say(table.picture().status + ".");
    const Score score =
        table.score
            ? *table.score
            : table.coaching.score_of(table.cursor.played()).seen_by(table.board().side_to_move());
    table.context.say(score_in_words(score) + ".");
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
            {"check", "", "whether a king is in check", looks, tell_check},
            {"material captured", "", "what each side has taken", looks, tell_material},
            {"ahead", "", "who is winning, and by how much", looks, tell_who_leads},
            {"again", "", "what was last said", looks,
             [](Table& table, std::string_view) { table.context.say_again(); }},
            {"clock clocks time", "", "the time that each side has left", looks, tell_clocks},
        });
    return rows;
}

} // namespace heatmate::app
