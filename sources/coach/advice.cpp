#include "coach/advice.hpp"

#include "coach/tactics.hpp"
#include "coach/verdict.hpp"
#include "core/text.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <optional>

namespace heatmate::coach {

namespace {

/// A free move is a threat if it gains this many centipawns more than any move would.
constexpr int least_threat = 120;

Board after_passing(Board board) {
    board.pass();
    return board;
}

bool has_mate_in_one(const Board& board) {
    return std::ranges::any_of(legal_moves(board),
                               [&](Move move) { return to_san(board, move).ends_with('#'); });
}

std::string idea_of(const Tactic& tactic) {
    switch (tactic.kind) {
    case Tactic::Kind::fork: return "it has a fork";
    case Tactic::Kind::skewer: return "it has a skewer";
    case Tactic::Kind::pin: return "it can use a pin";
    case Tactic::Kind::discovered_attack: return "it can uncover an attack";
    case Tactic::Kind::promotion: return "it helps a pawn to promote";
    default: return "it has a good capture";
    }
}

std::string quiet_idea_of(const Board& board, Move move) {
    const Piece& piece = *board.at(move.from);
    const bool is_at_home = move.from.seen_by(piece.color()).rank() == Rank::first;
    if (is_in_check(board))
        return "it is the best way out of check";
    if (has_mate_in_one(after_passing(board)))
        return "mate is threatened, and it can stop that";
    if (exchange_gain(after_passing(board), move.from) > 0)
        return "it is in danger";
    if (board.castling_wing(move))
        return "it is time to castle";
    if (board.victim_of(move) != nullptr)
        return "it has a capture worth making";
    if (piece.kind() == PieceKind::pawn)
        return distance_from_centre(move.to) <= 1 ? "it can take its share of the centre"
                                                  : "it should advance";
    if (is_at_home && (piece.kind() == PieceKind::knight || piece.kind() == PieceKind::bishop))
        return "it is still on the back rank";
    return "it has a better square";
}

std::string idea_of(const Board& board, const engine::Variation& best) {
    if (best.score.is_mating())
        return "it begins a mate in " + std::to_string(best.score.moves_to_mate());
    if (best.moves.front().promotion)
        return "it can promote";
    if (const auto tactic = tactic_in(board, best.moves))
        return idea_of(*tactic);
    return best.score.is_mated() ? "it holds out longest"
                                 : quiet_idea_of(board, best.moves.front());
}

std::string free_move_sentence(const Board& passed, Score as_it_stands, Analyst& analyst) {
    const std::string opponent = name_of(passed.side_to_move());
    const engine::Variation threat = analyst.best_line({passed.setup(), {}});
    if (threat.moves.empty())
        return opponent + " would have no move.";
    const std::string move = to_san(passed, threat.moves.front());
    if (threat.score.is_mating())
        return opponent + " threatens mate in " + std::to_string(threat.score.moves_to_mate()) +
               ", with " + move + ".";
    const auto tactic = tactic_in(passed, threat.moves);
    if (!tactic && threat.score.centipawns() + as_it_stands.centipawns() < least_threat)
        return opponent + " has no real threat, and with a free move would play " + move + ".";
    return opponent + " threatens " + move + (tactic ? ", with " + name_of(*tactic) : "") + ".";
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
    return {move, "look at " + describe(*board.at(move.from)) + ": " + idea_of(board, best) + ".",
            to_san(board, move) + " is best." +
                (best.moves.size() == 1
                     ? ""
                     : " The line is " + numbered_line(board, shown_part(best)) + ".")};
}

std::vector<std::string> threats_in(const GameLine& game, Analyst& analyst) {
    const Board board = board_at_end(game);
    const Color side = board.side_to_move();
    if (is_in_check(board))
        return {name_of(side) + " is in check from " +
                describe(*first_attacker(board, board.king_square(side), opposite(side))) +
                ", and must answer that first."};
    const Board passed = after_passing(board);
    std::vector<std::string> sentences{
        free_move_sentence(passed, analyst.best_line(game).score, analyst)};
    for (const Board* view : {&passed, &board})
        if (const auto sentence = hanging_sentence(*view))
            sentences.push_back(*sentence);
    if (sentences.size() == 1)
        sentences.emplace_back("No piece is hanging.");
    return sentences;
}

} // namespace heatmate::coach
