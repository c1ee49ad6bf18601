#include "bots/levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace heatmate {

namespace {

// clang-format off
constexpr std::array<Level, level_count> levels{{
    // name, whom it suits, rating, depth, nodes, margin, book plies,
    // and the draws and the exponent of the sampling
    {"Novice",     "you have just learned the moves",      400, 1,  5000, Margin{60},  2, {1.0, 0.85}},
    {"Beginner",   "you still leave pieces to be taken",   600, 1,  5000, Margin{60},  2, {1.0, 0.92}},
    {"Learner",    "you see most one-move threats",        800, 2,  5000, Margin{60},  4, {1.0, 0.96}},
    {"Casual",     "you play now and then",               1000, 2,  5000, Margin{60},  4, {1.0, 1.0}},
    {"Improver",   "you know forks and pins",             1200, 3,  5000, Margin{50},  6, {1.03, 1.03}},
    {"Regular",    "you seldom give anything away",       1400, 3,  5000, Margin{50},  8, {1.06, 1.06}},
    {"Clubmate",   "you might join a club",               1600, 4,  5000, Margin{40}, 10, {1.13, 1.1}},
    {"Competitor", "you play in a club",                  1800, 5,  5000, Margin{40}, 12, {1.28, 1.17}},
    {"Expert",     "you play in tournaments",             2000, 6,  5000, Margin{30}, 16, {1.5, 1.25}},
    {"Master",     "you do well in them",                 2200, 7, 10000, Margin{25}, 40, {1.85, 1.27}},
    {"Champion",   "you win them",                        2400, 9, 20000, Margin{20}, 40, {2.7, 1.25}},
    {"Heatmate",   "the engine at full strength",         3000, engine::deepest_search, 0,
     Margin{0}, 1000},
}};

/// The settings at the two ends of the rating scale, towards which `level_at` interpolates.
constexpr Level bottom_of_scale {"", "", points_of(weakest_level),  1,   5000, Margin{60},  2, {1.0, 0.6}};
constexpr Level top_of_scale{"", "", points_of(full_strength), 20, 200000, Margin{0}, 100, {40, 0.6}};
// clang-format on

Level blend(const Level& below, const Level& above, Rating rating) {
    const double share =
        static_cast<double>(points_of(rating) - below.rating) / (above.rating - below.rating);
    const auto between = [share](auto low, auto high) {
        return decltype(low)(std::lround(std::lerp(low, high, share)));
    };
    return {.rating = points_of(rating),
            .depth = between(below.depth, above.depth),
            .nodes = between(below.nodes, above.nodes),
            .margin = Margin{between(index_of(below.margin), index_of(above.margin))},
            .book_plies = between(below.book_plies, above.book_plies),
            .sampling = {std::lerp(below.sampling.draws, above.sampling.draws, share),
                         std::lerp(below.sampling.exponent, above.sampling.exponent, share)}};
}

} // namespace

const Level& level_numbered(int number) {
    return levels.at(number - 1);
}

int level_for_rating(int rating) {
    const auto* const nearest = std::ranges::min_element(
        levels, {}, [rating](const Level& level) { return std::abs(level.rating - rating); });
    return static_cast<int>(nearest - levels.begin()) + 1;
}

Level level_at(Rating rating) {
    if (rating >= full_strength)
        return levels.back();
    if (rating >= strongest_bot)
        return blend(level_numbered(level_count - 1), top_of_scale, rating);
    if (rating < weakest_bot)
        return blend(bottom_of_scale, levels.front(), std::max(rating, weakest_level));
    const auto* const above =
        std::ranges::upper_bound(levels, points_of(rating), {}, &Level::rating);
    return blend(above[-1], *above, rating);
}

} // namespace heatmate
