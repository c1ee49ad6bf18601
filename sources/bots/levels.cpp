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
    {"Novice",     "you have just learned the moves",      50, 1, 5000, 1650, 25, Margin{100},  2},
    {"Beginner",   "you still leave pieces to be taken",  300, 1, 5000,  950, 25, Margin{85},   2},
    {"Learner",    "you see most one-move threats",       550, 1, 5000,  560, 25, Margin{70},   4},
    {"Casual",     "you play now and then",               700, 2, 5000,  600, 25, Margin{65},   4},
    {"Improver",   "you know forks and pins",             900, 2, 5000,  345, 25, Margin{52},   6},
    {"Regular",    "you seldom give anything away",      1100, 3, 5000,  200, 25, Margin{42},   8},
    {"Clubmate",   "you play in a club",                 1250, 4, 5000,  142, 22, Margin{34},  10},
    {"Competitor", "you play in tournaments",            1450, 5, 5000,   82, 20, Margin{27},  12},
    {"Expert",     "you do well in them",                1650, 6, 5000,   48, 17, Margin{21},  16},
    {"Master",     "you win them",                       1900, 7, 6000,   29, 13, Margin{15},  40},
    {"Champion",   "you want to be outplayed",           2200, 9, 9000,   17,  8, Margin{10},  40},
    {"Heatmate",   "the engine at full strength",        3000, engine::deepest_search, 0, 0, 0,
     Margin{0}, 1000},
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
    limits.judge = engine::Judge::hand_made;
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
