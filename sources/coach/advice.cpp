#include "coach/advice.hpp"

#include "coach/purpose.hpp"
#include "coach/tactics.hpp"
#include "coach/themes/combination.hpp"
#include "coach/verdict.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"
#include "rules/outcome.hpp"

#include <optional>

namespace heatmate::coach {

namespace {

/// A move after a null move is a threat if it gains this many centipawns over the current score.
constexpr int least_threat = 200;

Board after_passing(Board board) {
    board.pass();
    return board;
}

Text free_move_sentence(const Board& passed, Score as_it_stands, CoachEngine& analyst) {
    const std::string opponent = name_of(passed.side_to_move());
    const engine::Variation threat = analyst.best_line({passed.setup(), {}});
    if (threat.moves.empty())
        return opponent + " would have no move.";
    const Text move = move_text(passed, threat.moves.front());
    if (threat.score.is_mating())
        return opponent + " threatens mate in " + std::to_string(threat.score.moves_to_mate()) +
               ", with " + move + ".";
    const std::vector<ThemeMatch> matches = combination_in(passed, threat.moves).matches;
    if (matches.empty() && threat.score.centipawns() + as_it_stands.centipawns() < least_threat)
        return opponent + " has no real threat, and with a free move would play " + move + ".";
    return opponent + " threatens " + move +
           (matches.empty() ? "" : ", with " + matches.front().name) + ".";
}

std::optional<std::string> hanging_sentence(const Board& board) {
    std::vector<std::string> names;
    for (const Piece* piece : hanging_pieces(board))
        names.push_back(describe(*piece));
    if (names.empty())
        return std::nullopt;
    return "Hanging for " + name_of(opposite(board.side_to_move())) + ": " + listed(names) + ".";
}

} // namespace

Hint hint_for(const Board& board, const engine::Variation& best) {
    const Move move = best.moves.front();
    return {move,
            "look at " + piece_text(describe(*board.at(move.from)), move.from) + ": " +
                purpose_of(board, best).hint + ".",
            move_text(board, move) + " is best." +
                (best.moves.size() == 1
                     ? ""
                     : " The line is " + line_text(board, shown_part(best)) + ".")};
}

std::vector<Text> threats_in(const GameLine& game, CoachEngine& analyst) {
    const Board board = board_at_end(game);
    const Color side = board.side_to_move();
    if (is_in_check(board))
        return {name_of(side) + " is in check from " +
                describe(*first_attacker(board, board.king_square(side), opposite(side))) +
                ", and must answer that first."};
    const Board passed = after_passing(board);
    std::vector<Text> sentences{free_move_sentence(passed, analyst.best_line(game).score, analyst)};
    for (const Board* view : {&passed, &board})
        if (const auto sentence = hanging_sentence(*view))
            sentences.emplace_back(*sentence);
    if (sentences.size() == 1)
        sentences.emplace_back("No piece is hanging.");
    return sentences;
}

} // namespace heatmate::coach
