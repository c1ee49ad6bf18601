#include "app/commands/position_questions.hpp"
#include "app/commands/shared_commands.hpp"
#include "app/shared/wording.hpp"
#include "core/score.hpp"
#include "notation/move_words.hpp"
#include "rules/attacks.hpp"
#include "rules/illegal_move_reasons.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

BoardQuestion position_query_of(const GameView& view) {
    return {view.board().setup(), view.learner.value_or(view.board().side_to_move())};
}

void tell_last_move(GameView& view, std::string_view /*unused*/) {
    const PgnMove* last = view.cursor.last_move();
    if (last == nullptr)
        return view.context.say("No move has been played yet.");
    view.context.say("The last move was " +
                     (last->move ? last_move_in_words(view.cursor) : "a pass") + ".");
}

void tell_turn(GameView& view, std::string_view /*unused*/) {
    view.context.say(view.board_state().status + "." +
                     (view.learner ? " You have " + name_of(*view.learner) + "." : ""));
}

void tell_check(GameView& view, std::string_view /*unused*/) {
    const Board& board = view.board();
    const Color side = board.side_to_move();
    const Piece* attacker = first_attacker(board, board.king_square(side), opposite(side));
    view.context.say(attacker == nullptr
                         ? "No, neither king is in check."
                         : name_of(side) + " is " +
                               (is_checkmate(board) ? "checkmated by " : "in check from ") +
                               describe(*attacker) + ".");
}

void tell_material(GameView& view, std::string_view /*unused*/) {
    std::vector<std::string> sentences;
    for (const Color side : both_colors) {
        const std::vector<PieceKind> taken = captured_by(view.board(), side);
        std::vector<std::string> names;
        for (const PieceKind kind : all_kinds)
            if (const auto count = std::ranges::count(taken, kind); count > 0)
                names.insert(names.begin(), counted(count, name_of(kind)));
        sentences.push_back(name_of(side) + " has taken " +
                            (names.empty() ? "nothing" : listed(names)) + ".");
    }
    const int lead = material_lead(view.board(), Color::white);
    sentences.push_back(lead == 0 ? "Material is level."
                                  : name_of(lead > 0 ? Color::white : Color::black) + " is " +
                                        counted(std::abs(lead), "point") + " ahead.");
    view.context.say(join(sentences, " "));
}

void tell_who_leads(GameView& view, std::string_view /*unused*/) {
    if (!view.has_move())
        return view.context.say(view.board_state().status + ".");
    const Score score =
        view.score
            ? *view.score
            : view.coach_state.score_of(view.cursor.played()).seen_by(view.board().side_to_move());
    view.context.say(score_in_words(score) + ".");
}

void tell_clocks(GameView& view, std::string_view /*unused*/) {
    using namespace std::chrono_literals;
    const ByColor<PlayerInfo> players = view.board_state().players;
    if (!players[Color::white].clock || !players[Color::black].clock)
        return view.context.say("This game has no clocks.");
    std::vector<std::string> sentences;
    for (const Color color : both_colors) {
        const Milliseconds left = std::max(*players[color].clock, 0ms);
        sentences.push_back(name_of(color) + " has " +
                            (left < 1min ? "" : counted(left / 1min, "minute") + " ") +
                            counted(left % 1min / 1s, "second") + ".");
    }
    view.context.say(join(sentences, " "));
}

} // namespace

CommandRows<GameView> question_commands() {
    using enum CommandEffect;
    CommandRows<GameView> rows = position_questions<GameView, position_query_of>();
    rows.insert(
        rows.end(),
        {
            {"last repeat", "[move]", "the last move, in words", looks, tell_last_move},
            {"whose turn", "[turn]", "who is to move", looks, tell_turn},
            {"check", "", "whether a king is in check", looks, tell_check},
            {"material captured", "", "what each side has taken", looks, tell_material},
            {"ahead", "", "who is winning, and by how much", looks, tell_who_leads},

            {"clock clocks time", "", "the time that each side has left", looks, tell_clocks},
        });
    rows = as_forms_of("ask", std::move(rows));
    rows.insert(rows.begin(),
                {"ask", "[QUESTION]", "a question about the position; help ask lists them", looks,
                 [](GameView& view, std::string_view) {
                     view.context.say("Ask as in: what is on e4, where are my knights, whose turn. "
                                      "help ask lists all the questions.");
                 }});
    return rows;
}

} // namespace heatmate::app
