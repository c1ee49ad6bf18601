
#include "ui/commands/move_entry.hpp"

#include "core/text.hpp"
#include "ui/commands/command.hpp"
#include "ui/commands/guard.hpp"
#include "ui/commands/interpreter.hpp"
#include "ui/game/game_scene.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace heatmate::ui {
namespace {

/// A move in an earlier position begins a new game, and leaves the one in hand as it is.
void play_where_shown(GameController& controller, Move move) {
    if (!controller.timeline().is_looking_back()) {
        play_guarded(controller, move);
        return;
    }
    controller.context().go(GamePlan{.players = controller.seats().players(),
                                     .game = controller.timeline().viewed(),
                                     .first_move = move,
                                     .greeting = "Playing on from here, as a new game."});
}

void ask_destination(GameController& controller, const ChosenPiece& chosen) {
    Scene scene = scene_of(controller);
    std::vector<std::string> names;
    for (const Move move : chosen.moves) {
        if (std::ranges::count(scene.marked, move.to) > 0)
            continue;
        scene.marked.push_back(move.to);
        names.push_back(name_of(move.to));
    }
    std::ranges::sort(names);
    Context& context = controller.context();
    context.tell(BoardShown{std::move(scene)});
    context.say(capitalized(describe(*controller.board().at(chosen.square))) + " can go to " +
                listed(names, "or") + ".");
    context.ask({.prompt = "Where to? (Enter for another piece)", .kind = Question::Kind::move},
                [&controller, from = chosen.square](const std::string& answer) {
                    const auto to = parse_square(replace_all(answer, " ", ""));
                    const Piece* occupant = to ? controller.board().at(*to) : nullptr;
                    const bool is_another_piece =
                        occupant != nullptr &&
                        occupant->color() == controller.board().side_to_move();
                    if (to && !is_another_piece)
                        enter_move(controller, name_of(from) + name_of(*to));
                    else if (!answer.empty())
                        interpret(controller, answer);
                    return Complaint();
                });
}

/// "e4 e5" is a move from e4, but was most likely meant as two moves.
bool begins_with_another_move(const Board& board, std::string_view text) {
    const auto [first, rest] = split_first_word(text);
    return !rest.empty() && std::holds_alternative<Move>(read_typed_move(board, first));
}

Refusal with_advice(Refusal refusal, const Board& board, std::string_view text) {
    if (begins_with_another_move(board, text))
        return {refusal.kind, refusal.reason + ". Type one move at a time."};
    if (refusal.kind != Refusal::Kind::not_understood)
        return refusal;
    const auto command = nearest_command(split_first_word(text).first);
    refusal.reason +=
        command ? ". Did you mean " + *command + "?" : " or a command. Try e4, Nf3 or help.";
    return refusal;
}

std::optional<std::string> why_nobody_may_move(const GameController& controller) {
    if (controller.is_over() && !controller.timeline().is_looking_back())
        return "the game is over";
    const Color mover = controller.board().side_to_move();
    if (!controller.seats().is_person(mover))
        return "a bot plays " + name_of(mover);
    return std::nullopt;
}

} // namespace

void ask_promotion(Context& context, Move move, const MoveHandler& on_move, Action on_back) {
    std::vector<Option> options;
    for (const PieceKind kind : promotion_kinds)
        options.push_back(
            {{std::string(1, letter_of(Man{Color::black, kind})), capitalized(name_of(kind))}, [=] {
                 on_move({move.from, move.to, kind});
             }});
    context.choose({.prompt = "Promote to queen (q), rook (r), bishop (b) or knight (n)?",
                    .default_answer = "q",
                    .kind = Question::Kind::promotion},
                   std::move(options), std::move(on_back));
}

void enter_move(GameController& controller, std::string_view text) {
    Context& context = controller.context();
    const TypedMove typed = read_typed_move(controller.board(), text);
    const auto* refusal = std::get_if<Refusal>(&typed);
    const auto obstacle = why_nobody_may_move(controller);
    const auto play = [&controller](Move move) { play_where_shown(controller, move); };

    if (refusal != nullptr && (!obstacle || refusal->kind == Refusal::Kind::not_understood))
        context.tell(Refused{with_advice(*refusal, controller.board(), text)});
    else if (obstacle)
        context.tell(Refused{{Refusal::Kind::illegal, *obstacle}});
    else if (const auto* chosen = std::get_if<ChosenPiece>(&typed))
        ask_destination(controller, *chosen);
    else if (const auto* promotion = std::get_if<UnfinishedPromotion>(&typed))
        ask_promotion(context, promotion->move, play);
    else
        play(std::get<Move>(typed));
}

} // namespace heatmate::ui
