#include "bots/heatmap/heatmap_bot.hpp"
#include "bots/heatmap/move_terms.hpp"
#include "core/text.hpp"
#include "notation/move_words.hpp"
#include "notation/san.hpp"
#include "rules/explanation.hpp"
#include "rules/legality.hpp"
#include "ui/commands/command.hpp"
#include "ui/events.hpp"
#include "ui/game/controller.hpp"
#include "ui/game/game_scene.hpp"
#include "ui/question.hpp"
#include "ui/scene.hpp"

#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate::ui {
namespace {

void show_moves(GameController& controller, std::string_view argument) {
    const Board& board = controller.board();
    const auto square = parse_square(replace_all(argument, " ", ""));
    if (!argument.empty() && !square) {
        controller.context().say(in_quotes(argument) + " is not a square. Try: moves g1");
        return;
    }
    const MoveList moves = square ? legal_moves_from(board, *square) : legal_moves(board);
    if (square && moves.empty())
        controller.context().say(capitalized(why_cannot_move(board, *square)) + ".");
    std::vector<std::string> spoken;
    for (const Move move : moves)
        spoken.push_back(move_in_words(board, move));
    controller.context().tell(Answer{Answer::Kind::moves,
                                     join(alternatives_in_san(board, moves), " "),
                                     counted(std::ssize(moves), "legal move") +
                                         (moves.empty() ? "" : ": ") + join(spoken, "; ") + "."});
}

void show_history(GameController& controller, std::string_view /*unused*/) {
    const ScoreSheet& sheet = controller.timeline().sheet();
    if (sheet.sans.empty())
        controller.context().say("No move has been played yet.");
    else
        controller.context().tell(Page{"The game so far", sheet.rows(sheet.sans.size())});
}

void show_fen(GameController& controller, std::string_view /*unused*/) {
    const std::string fen = controller.board().fen();
    controller.context().tell(Answer{Answer::Kind::fen, fen, "FEN: " + fen});
}

void show_board(GameController& controller, std::string_view /*unused*/) {
    controller.show_board(BoardShown::Cause::request);
}

void flip_board(GameController& controller, std::string_view /*unused*/) {
    controller.display().bottom = opposite(controller.display().bottom);
    controller.show_board();
    controller.context().say_by_ear(name_of(controller.display().bottom) +
                                    " is now at the bottom of the board.");
}

void show_heatmap(GameController& controller, std::string_view /*unused*/) {
    Scene scene = scene_of(controller);
    scene.heatmap = heatmap_view(controller.board());
    std::vector<std::string> candidates;
    std::vector<std::string> spoken;
    for (const HeatmapView::Candidate& candidate : scene.heatmap->candidates) {
        const std::string score = std::to_string(total_of(candidate.terms));
        candidates.push_back(candidate.san + " " + score);
        spoken.push_back(candidate.san + ", scoring " + score);
    }
    controller.context().tell(BoardShown{std::move(scene), BoardShown::Cause::request});
    controller.context().tell(
        Answer{Answer::Kind::candidates, join(candidates, ", "),
               "The heatmap bot's top moves are " + join(spoken, "; ") + "."});
}

void switch_display(GameController& controller, bool& is_on, const std::string& subject,
                    std::string_view argument) {
    if (const auto wish = switched(controller, is_on, argument))
        controller.context().say(subject + ((is_on = *wish) ? " is shown." : " is hidden."));
}

void switch_score(GameController& controller, std::string_view argument) {
    switch_display(controller, controller.display().shows_score, "The score", argument);
}

void switch_thinking(GameController& controller, std::string_view argument) {
    switch_display(controller, controller.display().shows_thinking, "The bot's line", argument);
}

void change_style(GameController& controller, std::string_view argument) {
    if (const Complaint complaint = controller.context().change_setting("style", argument))
        controller.context().say(complaint->message + ".");
    else
        show_board(controller, "");
}

} // namespace

CommandGroup showing_commands() {
    return {"Looking",
            {
                {"board", "", "show the position", When::always, show_board, {"position"}},
                {"flip", "", "turn the board round", When::always, flip_board},
                {"moves", "[SQUARE]", "the legal moves, or those of one piece", When::always,
                 show_moves},
                {"history", "", "the moves so far", When::always, show_history},
                {"fen", "", "the position as FEN", When::always, show_fen},
                {"heatmap", "", "what the heatmap bot sees here", When::in_play, show_heatmap},
                {"score", "[on|off]", "the score after each move", When::always, switch_score},
                {"thinking", "[on|off]", "the line that the bot expects", When::always,
                 switch_thinking},
                {"style", "NAME", "ascii, letters, unicode or speech", When::always, change_style},
                {"speech", "", "the style for screen readers", When::always,
                 [](GameController& controller, std::string_view) {
                     change_style(controller, "speech");
                 }},
            }};
}

} // namespace heatmate::ui
