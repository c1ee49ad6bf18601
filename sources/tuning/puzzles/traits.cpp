#include "tuning/puzzles/traits.hpp"

#include "engine/people.hpp"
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

/// What the solver's moves have in common, each as a count.
struct LineShape {
    double checks = 0;
    double captures = 0;
    double quiet = 0;
    double sacrifices = 0;
    double retreats = 0;
    double long_moves = 0;
};

void add_shape_of(Move move, Board board, LineShape& shape) {
    constexpr int far = 4;
    const Color side = board.side_to_move();
    const int lead = material_lead(board, side);
    const bool captures = board.victim_of(move) != nullptr;
    const int ranks =
        index_of(move.to.seen_by(side).rank()) - index_of(move.from.seen_by(side).rank());
    const int files = index_of(move.to.file()) - index_of(move.from.file());
    board.play(move);
    const bool checks = is_in_check(board);
    shape.checks += checks ? 1 : 0;
    shape.captures += captures ? 1 : 0;
    shape.quiet += checks || captures ? 0 : 1;
    shape.sacrifices += material_lead(board, side) - exchange_gain(board, move.to) < lead ? 1 : 0;
    shape.retreats += ranks < 0 ? 1 : 0;
    shape.long_moves += std::max(std::abs(ranks), std::abs(files)) >= far ? 1 : 0;
}

void add_shape(const LineShape& shape, std::vector<double>& traits) {
    traits.insert(traits.end(), {shape.checks, shape.captures, shape.quiet, shape.sacrifices,
                                 shape.retreats, shape.long_moves});
}

/// `chances` has one for each of the solver's moves.
void add_surprise(const std::vector<double>& chances, std::vector<double>& traits) {
    double all = 1;
    for (const double chance : chances)
        all *= chance;
    const double first = chances.front();
    traits.insert(traits.end(), {first, std::sqrt(-std::log(first)), all, std::sqrt(-std::log(all)),
                                 std::sqrt(-std::log(std::ranges::min(chances))), chances.back()});
}

} // namespace

std::vector<double> traits_of(const training::Problem& puzzle) {
    constexpr std::array ratings{Rating{1000}, Rating{1700}, Rating{2400}};
    constexpr double least_chance = 0.0005;
    GameLine game = puzzle.posed;
    Board board = board_at_end(game);
    const Color side = board.side_to_move();
    const double lead = material_lead(board, side);
    std::vector<double> traits{1, is_in_check(board) ? 1.0 : 0.0, std::clamp(lead, -9.0, 9.0) / 9,
                               material_of(board, opposite(side)) / 39.0,
                               std::log(static_cast<double>(legal_moves(board).size()))};
    std::array<std::vector<double>, ratings.size()> chances;
    LineShape shape;
    for (const Move move : puzzle.solution) {
        if (board.side_to_move() == side) {
            const engine::HumanModel people(game);
            for (std::size_t index = 0; index < ratings.size(); ++index)
                chances[index].push_back(
                    std::clamp(people.chance_of(move, ratings[index]), least_chance, 1.0));
            add_shape_of(move, board, shape);
            if (game.moves == puzzle.posed.moves)
                add_shape(shape, traits);
        }
        game.moves.push_back(move);
        board.play(move);
    }
    add_shape(shape, traits);
    for (const std::vector<double>& of_one_rating : chances)
        add_surprise(of_one_rating, traits);
    const double mates = is_checkmate(board) ? 1 : 0;
    const auto moves = static_cast<double>(chances.front().size());
    traits.insert(traits.end(),
                  {mates, std::log(moves), mates * std::log(moves), moves == 1 ? 1.0 : 0.0,
                   moves == 1 ? mates : 0.0,
                   std::clamp(material_lead(board, side) - lead, 0.0, 9.0) / 9 * (1 - mates)});
    return traits;
}

} // namespace heatmate::tuning
