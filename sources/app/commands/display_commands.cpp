#include "app/commands/global_commands.hpp"
#include "app/commands/shared_commands.hpp"
#include "app/shared/wording.hpp"
#include "coach/annotation.hpp"
#include "notation/move_text.hpp"
#include "notation/move_words.hpp"
#include "notation/san.hpp"
#include "rules/illegal_move_reasons.hpp"
#include "rules/legality.hpp"

namespace heatmate::app {

namespace {

void show_board(GameView& view, std::string_view /*unused*/) {
    view.highlight = {};
    tell_board(view.context, view.board_state());
}

void flip_board(GameView& view, std::string_view /*unused*/) {
    view.bottom = opposite(view.bottom);
    view.show();
    view.context.say(speech_only(name_of(view.bottom) + " is now at the bottom of the board."));
}

void show_moves(GameView& view, std::string_view argument) {
    const Board& board = view.board();
    const auto square = parse_square(replace_all(argument, " ", ""));
    const auto kind = square ? std::nullopt : parse_kind_word(argument);
    if (!argument.empty() && !square && !kind) {
        view.context.say(in_quotes(argument) + " is not a square or a piece. Try: moves g1");
        return;
    }
    MoveList moves = square ? legal_moves_from(board, *square) : legal_moves(board);
    std::erase_if(moves, [&](Move move) { return kind && board.at(move.from)->kind() != kind; });
    if (square && moves.empty())
        view.context.complain({why_cannot_move(board, *square)});
    std::vector<std::string> spoken;
    for (const Move move : moves)
        spoken.push_back(move_in_words(board, move));
    view.context.say({"Moves: " + join(alternatives_in_san(board, moves), " "),
                      counted(std::ssize(moves), "legal move") + (moves.empty() ? "" : ": ") +
                          join(spoken, "; ")});
    if (kind)
        view.context.say({moves.empty()
                              ? "No " + name_of(*kind) + " can move now."
                              : "Type one of them, or two squares: " + name_of(moves.front().from) +
                                    " " + name_of(moves.front().to) + ".",
                          ""});
}

void show_history(GameView& view, std::string_view /*unused*/) {
    const ScoreSheet sheet = sheet_of(view.cursor);
    TextPage page{"The game so far", {}};
    for (const std::string& row : sheet.rows(sheet.moves.size()))
        page.entries.push_back({"", {row, ""}});
    for (const auto& [number, mover, san, mark, clock] : sheet.moves) {
        const bool starts_row = mover == Color::white || (number == sheet.moves.front().number &&
                                                          sheet.moves.front().mover == mover);
        page.entries[number - sheet.moves.front().number].text +=
            speech_only(starts_row ? numbered_move_text(number, mover, move_text(san)).spoken()
                                   : ", Black " + san_in_words(san));
    }
    view.context.tell(sheet.moves.empty() ? Event(Notice{"No move has been played yet."}) : page);
}

void show_fen(GameView& view, std::string_view /*unused*/) {
    view.context.say("FEN: " + view.board().fen(), Notice::Kind::requested);
}

template <bool GameView::*IsOn>
void switch_display(GameView& view, std::string_view argument) {
    const std::string subject = IsOn == &GameView::shows_score ? "The score" : "The bot's line";
    if (const auto is_on = parse_switch(view.context, view.*IsOn, argument))
        view.context.say(subject + ((view.*IsOn = *is_on) ? " is shown." : " is hidden."));
}

} // namespace

CommandRows<GameView> display_commands() {
    using enum CommandEffect;
    using enum ShortcutKey;
    return {
        {"board position", "", "show the position", looks, show_board},
        {"flip", "", "turn the board round", looks, flip_board, {}, {{ctrl_f}}},
        {"moves", "[SQUARE|PIECE]", "the legal moves, or those of one piece", looks, show_moves},
        {"history", "", "the moves so far", looks, show_history},
        {"fen", "", "the position as FEN", looks, show_fen},
        {"heatmap", "", "what the heatmap bot sees here", looks, show_heatmap,
         PlayerAssistance::given},
        {"people", "[RATING]", "what players of a rating do here", looks, show_human_moves,
         PlayerAssistance::given},
        {"score",
         "[on|off]",
         "the score after each move",
         looks,
         switch_display<&GameView::shows_score>,
         {},
         {{ctrl_e}}},
        {"thinking", "[on|off]", "the line that the bot expects", looks,
         switch_display<&GameView::shows_thinking>, PlayerAssistance::given},

    };
}

} // namespace heatmate::app
