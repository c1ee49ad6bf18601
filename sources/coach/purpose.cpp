#include "coach/purpose.hpp"

#include "bots/candidate_moves.hpp"
#include "coach/themes/combination.hpp"
#include "coach/themes/weaknesses.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

std::string hint_at(Theme theme) {
    switch (theme) {
    case Theme::hanging_piece: return "it has a good capture";
    case Theme::pin: return "it can use a pin";
    case Theme::discovered_attack: return "it can uncover an attack";
    case Theme::trapped_piece: return "it can trap a piece";
    case Theme::deflection: return "it can draw a defender away";
    case Theme::attraction: return "it can lure a piece to a bad square";
    case Theme::capturing_defender: return "it can take a defender";
    case Theme::promotion: return "it helps a pawn to promote";
    default: return "it has " + name_of(theme);
    }
}

std::optional<MoveExplanation> winning_purpose(const Board& board, const engine::Variation& line) {
    const Combination combination = combination_in(board, line.moves);
    const ThemeMatch* chief = combination.matches.empty() ? nullptr : &combination.matches.front();
    const std::string how = chief == nullptr || chief->how.empty() ? "" : ": " + chief->how;
    if (const std::string moves = std::to_string(line.score.moves_to_mate());
        line.score.is_mating())
        return MoveExplanation{"it begins a mate in " + moves,
                               (moves == "1" ? "it is mate" : "it begins a mate in " + moves) +
                                   how};
    if (line.moves.front().promotion)
        return MoveExplanation{"it can promote",
                               "it makes a " + name_of(*line.moves.front().promotion)};
    if (combination.plies <= 1 && loss_before_recapture(line.moves.front(), board))
        return MoveExplanation{"it can take back", "it takes back"};
    if (chief != nullptr)
        return MoveExplanation{hint_at(chief->theme), "it finds " + chief->name + how};
    return std::nullopt;
}

std::optional<MoveExplanation> defending_purpose(const Board& board, Move move,
                                                 const Board& after) {
    if (is_in_check(board))
        return MoveExplanation{"it is the best way out of check", "it gets out of check"};
    if (threatens_mate(board))
        return MoveExplanation{"mate is threatened, and it can stop that",
                               "it meets the threat of mate"};
    if (exchange_gain(board, move.from) > 0)
        return MoveExplanation{"it is in danger", "it saves " + the(*board.at(move.from)) +
                                                      " from being taken for too little"};
    for (const Piece* piece : board.pieces_in_play(board.side_to_move()))
        if (exchange_gain(board, piece->square()) > 0 && !is_in_check(after) &&
            after.at(piece->square()) != nullptr && exchange_gain(after, piece->square()) == 0)
            return MoveExplanation{"it can help " + describe(*piece),
                                   "it makes " + describe(*piece) + " safe"};
    return std::nullopt;
}

std::optional<MoveExplanation> ending_purpose(const Board& board, const Piece& piece,
                                              const Board& after) {
    if (piece.kind() == PieceKind::king && is_opposition(after))
        return MoveExplanation{"it can take the opposition, so that the other king must give way",
                               "it takes the opposition, so that the other king must give way"};
    if (is_pawn_ending(board)) {
        const std::string rule =
            "in a pawn ending the king leads the way, and fights for the opposition";
        return piece.kind() == PieceKind::king
                   ? MoveExplanation{rule, rule}
                   : MoveExplanation{
                         "it can advance; but count the kings' steps, and see who gets the "
                         "opposition",
                         "it advances a pawn while the kings allow that"};
    }
    if (piece.kind() == PieceKind::pawn && is_passed(board, piece))
        return MoveExplanation{"no pawn can stop it, so it should run",
                               "it pushes a pawn that no pawn can stop"};
    if (piece.kind() == PieceKind::king && is_ending(board))
        return MoveExplanation{"in an ending the king is a strong piece",
                               "it uses the king, which is a strong piece in an ending"};
    return std::nullopt;
}

MoveExplanation building_purpose(const Board& board, Move move, const Board& after) {
    const Piece& piece = *board.at(move.from);
    if (!is_in_check(after) && threatens_mate(after))
        return {"it can threaten mate", "it threatens mate"};
    for (const Piece* target : after.pieces_in_play(after.side_to_move()))
        if (threatens(after, *after.at(move.to), *target) &&
            !attacks(board, piece, target->square()))
            return {"it can attack something", "it attacks " + describe(*target)};
    if (piece.kind() == PieceKind::pawn && distance_from_centre(move.to) <= 1 && !is_ending(board))
        return {"it can take its share of the centre", "it takes a share of the centre"};
    if (piece.kind() == PieceKind::pawn)
        return {"it should advance", "it keeps the position sound with a pawn move"};
    if (undeveloped_minors(after, piece.color()).size() <
        undeveloped_minors(board, piece.color()).size())
        return {"it is still on the back rank", "it brings " + the(piece) + " off the back rank"};
    return {"it has a better square", "it finds a useful square for " + the(piece)};
}

} // namespace

MoveExplanation purpose_of(const Board& board, const engine::Variation& line) {
    const Move move = line.moves.front();
    const Board after = board_after(board, move);
    if (auto purpose = winning_purpose(board, line))
        return *purpose;
    if (line.score.is_mated())
        return {"it holds out longest", "it cannot stop the mate, and nothing could"};
    if (board.castling_wing(move))
        return {"it is time to castle", "it shelters the king, and brings a rook into play"};
    if (const Piece* victim = board.victim_of(move); victim != nullptr && !is_in_check(board))
        return {"it has a capture worth making", "it takes " + describe(*victim)};
    if (auto purpose = defending_purpose(board, move, after))
        return *purpose;
    if (auto purpose = ending_purpose(board, *board.at(move.from), after))
        return *purpose;
    return building_purpose(board, move, after);
}

} // namespace heatmate::coach
