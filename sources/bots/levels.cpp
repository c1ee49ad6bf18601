#include "bots/levels.hpp"

#include "rules/material.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace heatmate {

namespace {

// clang-format off
constexpr std::array<Level, level_count> levels{{
    // name, whom it suits, rating, depth, nodes, oversight, misjudgement, margin, book plies
    {"Novice",     "you have just learned the moves",     500,  1,    2'000, 70, 220, Margin{90},  2},
    {"Beginner",   "you still leave pieces to be taken",  700,  2,    2'000, 55, 170, Margin{70},  2},
    {"Learner",    "you see most one-move threats",       900,  2,    3'000, 35, 130, Margin{55},  4},
    {"Casual",     "you play now and then",              1100,  3,    3'000, 28, 100, Margin{45},  4},
    {"Improver",   "you know forks and pins",            1300,  4,    4'000, 20,  80, Margin{35},  6},
    {"Regular",    "you seldom give anything away",      1500,  5,    5'000, 13,  60, Margin{28},  8},
    {"Clubmate",   "you play in a club",                 1700,  6,    7'000,  8,  45, Margin{22}, 10},
    {"Competitor", "you play in tournaments",            1900,  7,   10'000,  4,  30, Margin{16}, 12},
    {"Expert",     "you win them",                       2100, 30,   14'000,  0,  20, Margin{12}, 16},
    {"Master",     "you have a title, or want one",      2300, 30,   30'000,  0,   0, Margin{8},  40},
    {"Champion",   "you want to be outplayed",           2500, 30,   70'000,  0,   0, Margin{4},  40},
    {"Heatmate",   "the engine at full strength",        3000, engine::deepest_search, 0, 0, 0, Margin{0}, 1000},
}};
// clang-format on

/// From the third level on, the hunt of a bare king is played without blind spots.
constexpr int least_rating_to_finish = levels[2].rating;
constexpr int depth_to_finish = 4;

} // namespace

const Level& level_numbered(int number) {
    return levels.at(number - 1);
}

int level_for_rating(int rating) {
    const auto* const nearest = std::ranges::min_element(
        levels, {}, [rating](const Level& level) { return std::abs(level.rating - rating); });
    return static_cast<int>(nearest - levels.begin()) + 1;
}

engine::Limits limits_at(const Level& level, engine::Limits limits, const Board& board,
                         Random& random) {
    const bool is_finishing = level.rating >= least_rating_to_finish &&
                              material_of(board, opposite(board.side_to_move())) == 0;
    limits.depth =
        std::min(limits.depth, is_finishing ? std::max(level.depth, depth_to_finish) : level.depth);
    if (level.nodes == 0)
        return limits;
    limits.nodes = std::min(level.nodes, limits.nodes.value_or(level.nodes));
    if (!is_finishing) {
        limits.lines = std::max<int>(limits.lines, shortlist_size);
        limits.handicap = {level.oversight, level.misjudgement, random.next_seed()};
    }
    return limits;
}

const engine::Variation& line_chosen_at(const Level& level, const engine::Report& report,
                                        Random& random) {
    // Of two mates the shorter is never "close": dawdling could go on for ever.
    if (level.margin == Margin{0} || report.lines.front().score.is_mate())
        return report.lines.front();
    MoveQueue queue;
    for (const engine::Variation& line : report.lines)
        queue.push({line.moves.front(), line.score.centipawns()});
    const Move move = pick_close_move(std::move(queue), level.margin, random);
    return *std::ranges::find_if(
        report.lines, [move](const engine::Variation& line) { return line.moves.front() == move; });
}

} // namespace heatmate
