// The sentences on a good move, on a hint and on threats.

#include "coach/wording/explanations.hpp"
#include "coach/wording/narrator.hpp"
#include "notation/move_text.hpp"
#include "rules/attacks.hpp"

namespace heatmate::coach {

namespace {

Text threat_sentence(const Board& board, const Tactic& threat) {
    const Board passed = after_passing(board);
    if (threat.mate_in)
        return name_of(passed.side_to_move()) + " threatens mate in " +
               std::to_string(*threat.mate_in) + ", with " +
               move_text(passed, threat.line.front()) + ".";
    return name_of(passed.side_to_move()) + " threatens " + move_text(passed, threat.line.front()) +
           ", which " + Narrator(board).tactic(passed, threat) + ".";
}

/// What a move does, which for want of better is to meet a threat or a check.
Text deeds_of(const Narrator& narrator, const Board& board, const Purpose& purpose,
              Narrator::Lines lines) {
    const Idea& idea = purpose.idea;
    if (idea.line.score.is_mated())
        return "holds out longest";
    if (is_in_check(board) && board.victim_of(idea.move()) == nullptr)
        return narrator.idea(board, idea, lines,
                             board.at(idea.move().from)->kind() == PieceKind::king
                                 ? "steps out of check"
                                 : "blocks the check");
    const bool meets_threat = idea.defence && idea.defence->kind == Defence::Kind::other;
    return narrator.idea(board, idea, lines, meets_threat ? "meets the threat" : "");
}

Text hanging_sentence(const Board& board) {
    std::vector<Text> pieces;
    for (const Piece* piece : hanging_pieces(board))
        pieces.push_back(piece_text(describe(*piece), piece->square()));
    return pieces.empty() ? Text()
                          : "Hanging for " + name_of(opposite(board.side_to_move())) + ": " +
                                list_texts(pieces, "and") + ".";
}

} // namespace

Text explanation_of_good_move(const Board& board, const Purpose& purpose) {
    const Narrator narrator(board, purpose.idea.move());
    const Text does = deeds_of(narrator, board, purpose, Narrator::Lines::shown);
    const bool meets_threat = purpose.idea.defence && !purpose.idea.wins;
    return join_texts(
        {meets_threat ? "The threat was " +
                            move_text(after_passing(board), purpose.threat->line.front()) + "."
                      : Text(),
         does.empty() ? Text() : "It " + does + ".", narrator.failed_defence(board, purpose.idea)},
        " ");
}

Hint hint_for(const Board& board, const Purpose& purpose) {
    constexpr std::size_t plies_without_idea = 5;
    const Narrator narrator(board);
    const Idea& idea = purpose.idea;
    const Move move = idea.move();
    const Text piece = piece_text(describe(*board.at(move.from)), move.from);
    const Text aim = deeds_of(narrator.about(placed(*board.at(move.from))), board, purpose,
                              Narrator::Lines::hidden);
    const Text does = deeds_of(narrator, board, purpose, Narrator::Lines::shown);
    const bool threat_matters = purpose.threat && (idea.defence || !idea.wins);
    const Text warning = threat_matters ? threat_sentence(board, *purpose.threat) : Text();
    const Text task = board.castling_wing(move) ? "Think of your king's safety."
                      : aim.empty()             ? "Look for a better place for " + piece + "."
                                    : "Find the move of " + piece + " that " + aim + ".";
    const Text line = line_text(
        board,
        std::span(idea.line.moves).first(std::min(plies_without_idea, idea.line.moves.size())));
    return {move, join_texts({warning, task}, " "),
            join_texts({"The best move is " + move_text(board, move) +
                            (does.empty() ? ". Play may go " + line : ", which " + does) + ".",
                        narrator.failed_defence(board, idea)},
                       " ")};
}

Text threats_on(const Board& board, WhatIf& what_if) {
    const Color side = board.side_to_move();
    if (is_in_check(board))
        return name_of(side) + " is in check from " + describe(*checkers_on(board).front()) +
               ", and must answer that first.";
    const Board passed = after_passing(board);
    const std::string opponent = name_of(opposite(side));
    const MoveList free_line = what_if.best_line(passed).moves;
    const std::optional<Tactic> threat = threat_on(board, what_if);
    const Text hanging = join_texts({hanging_sentence(passed), hanging_sentence(board)}, " ");
    return (threat ? threat_sentence(board, *threat)
            : free_line.empty()
                ? opponent + " would have no move."
                : opponent + " has no quick threat, and with a free move would play " +
                      move_text(passed, free_line.front()) + ".") +
           " " + (hanging.empty() ? "No piece is hanging." : hanging);
}

} // namespace heatmate::coach
