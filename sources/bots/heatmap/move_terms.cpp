#include "bots/heatmap/move_terms.hpp"

#include "bots/heatmap/heatmaps.hpp"
#include "bots/heatmap/king_hunt.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"
#include "rules/repetition.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>

namespace heatmate {

namespace {

constexpr int per_point = 100;
constexpr int check_bonus = 12;
constexpr int mate_bonus = 100'000;
constexpr int draw_weight = 2'000;
constexpr int repetition_penalty = 60;
constexpr int clear_lead_in_points = 2;

/// In a hunt, losing a piece must outweigh any gain of ground.
constexpr int danger_factor_in_hunt = 4;

int heat_gain(const Board& board, Move move) {
    const ColoredPiece piece = board.at(move.from)->colored_piece();
    const Stage stage = stage_of(board);
    if (move.promotion)
        return 0;
    return heat(piece, board.destination_of(move), stage) - heat(piece, move.from, stage);
}

/// The most that the side now to move can win by captures on one square.
int worst_loss(const Board& after) {
    int worst = 0;
    for (const Piece* piece : after.pieces_in_play(opposite(after.side_to_move())))
        worst = std::max(worst, exchange_gain(after, piece->square()));
    return worst;
}

/// A draw is shunned when ahead and welcome when behind.
int draw_value(const Board& before, const Board& after) {
    const int lead = material_lead(before, before.side_to_move());
    if (outcome_on(after))
        return lead >= clear_lead_in_points    ? -draw_weight
               : lead <= -clear_lead_in_points ? draw_weight
                                               : 0;
    if (occurrences(after) == 1 || lead < 0)
        return 0;
    // Coming back a second time may let the opponent repeat for the third.
    return lead >= clear_lead_in_points ? -draw_weight / 4 : -repetition_penalty;
}

} // namespace

std::string name_of(MoveTerm term) {
    constexpr EnumArray<MoveTerm, std::string_view, all_move_terms.size()> names{
        "heat",  "material won", "can be taken", "promotion",
        "check", "checkmate",    "draw",         "king hunt"};
    return std::string(names[term]);
}

MoveTerms judge_move(const Board& board, Move move) {
    const Board after = board_after(board, move);
    MoveTerms terms{};
    if (is_checkmate(after)) {
        terms[MoveTerm::mate] = mate_bonus;
        return terms;
    }
    if (const Piece* victim = board.victim_of(move))
        terms[MoveTerm::material] = per_point * points_of(victim->kind());
    if (move.promotion)
        terms[MoveTerm::promotion] = per_point * (points_of(*move.promotion) - 1);
    terms[MoveTerm::danger] = -per_point * worst_loss(after);
    terms[MoveTerm::draw] = draw_value(board, after);
    if (is_king_hunt(board)) {
        terms[MoveTerm::hunt] =
            hunt_progress(after, board.side_to_move()) - hunt_progress(board, board.side_to_move());
        terms[MoveTerm::danger] *= danger_factor_in_hunt;
        if (board.at(move.from)->kind() == PieceKind::pawn)
            terms[MoveTerm::heat] = heat_gain(board, move);
    } else {
        terms[MoveTerm::heat] = heat_gain(board, move);
        terms[MoveTerm::check] = is_in_check(after) ? check_bonus : 0;
    }
    return terms;
}

int total_of(const MoveTerms& terms) {
    return std::accumulate(terms.begin(), terms.end(), 0);
}

} // namespace heatmate
