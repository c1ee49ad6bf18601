#include "tuning/puzzles/features.hpp"

#include "engine/human_model.hpp"
#include "rules/attacks.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace heatmate::tuning {

namespace {

/// How many of the solver's moves are of each kind.
struct MoveKindCounts {
    double checks = 0;
    double captures = 0;
    double quiet = 0;
    double sacrifices = 0;
    double retreats = 0;
    double long_moves = 0;
};

void count_move_kinds(Move move, Board board, MoveKindCounts& counts) {
    constexpr int far = 4;
    const Color side = board.side_to_move();
    const int lead = material_lead(board, side);
    const bool captures = board.victim_of(move) != nullptr;
    const int ranks =
        index_of(move.to.seen_by(side).rank()) - index_of(move.from.seen_by(side).rank());
    const int files = index_of(move.to.file()) - index_of(move.from.file());
    board.play(move);
    const bool checks = is_in_check(board);
    counts.checks += checks ? 1 : 0;
    counts.captures += captures ? 1 : 0;
    counts.quiet += checks || captures ? 0 : 1;
    counts.sacrifices += material_lead(board, side) - exchange_gain(board, move.to) < lead ? 1 : 0;
    counts.retreats += ranks < 0 ? 1 : 0;
    counts.long_moves += std::max(std::abs(ranks), std::abs(files)) >= far ? 1 : 0;
}

void add_kind_counts(const MoveKindCounts& counts, std::vector<double>& features) {
    features.insert(features.end(), {counts.checks, counts.captures, counts.quiet,
                                     counts.sacrifices, counts.retreats, counts.long_moves});
}

/// Adds the features that say how unlikely a solution is. `chances` has the probability of each of
/// the solver's moves.
void add_surprise(const std::vector<double>& chances, std::vector<double>& features) {
    double all = 1;
    for (const double chance : chances)
        all *= chance;
    const double first = chances.front();
    features.insert(features.end(),
                    {first, std::sqrt(-std::log(first)), all, std::sqrt(-std::log(all)),
                     std::sqrt(-std::log(std::ranges::min(chances))), chances.back()});
}

} // namespace

std::vector<double> puzzle_features(const training::TrainingProblem& puzzle) {
    constexpr std::array ratings{Rating{1000}, Rating{1700}, Rating{2400}};
    constexpr double least_chance = 0.0005;
    GameLine game = puzzle.posed;
    Board board = board_at_end(game);
    const Color side = board.side_to_move();
    const double lead = material_lead(board, side);
    std::vector<double> features{1, is_in_check(board) ? 1.0 : 0.0, std::clamp(lead, -9.0, 9.0) / 9,
                                 material_of(board, opposite(side)) / 39.0,
                                 std::log(static_cast<double>(legal_moves(board).size()))};
    std::array<std::vector<double>, ratings.size()> chances;
    MoveKindCounts counts;
    for (const Move move : puzzle.solution) {
        if (board.side_to_move() == side) {
            const engine::HumanModel model(game);
            for (std::size_t index = 0; index < ratings.size(); ++index)
                chances[index].push_back(
                    std::clamp(model.chance_of(move, ratings[index]), least_chance, 1.0));
            count_move_kinds(move, board, counts);
            if (game.moves == puzzle.posed.moves)
                add_kind_counts(counts, features);
        }
        game.moves.push_back(move);
        board.play(move);
    }
    add_kind_counts(counts, features);
    for (const std::vector<double>& of_one_rating : chances)
        add_surprise(of_one_rating, features);
    const double mates = is_checkmate(board) ? 1 : 0;
    const auto moves = static_cast<double>(chances.front().size());
    features.insert(features.end(),
                    {mates, std::log(moves), mates * std::log(moves), moves == 1 ? 1.0 : 0.0,
                     moves == 1 ? mates : 0.0,
                     std::clamp(material_lead(board, side) - lead, 0.0, 9.0) / 9 * (1 - mates)});
    return features;
}

} // namespace heatmate::tuning
