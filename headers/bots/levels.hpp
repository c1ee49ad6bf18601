#pragma once

#include "bots/close_choice.hpp"
#include "engine/limits.hpp"
#include "engine/report.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <string_view>

namespace heatmate {

inline constexpr int level_count = 12;

/// One step of the ladder. Below the last, a level is limited by nodes and not by time, so it is
/// the same on every machine.
struct Level {
    std::string_view name;
    std::string_view suits;
    /// On the scale of docs/levels.md.
    int rating = 0;
    int depth = engine::deepest_search;
    /// Zero for no limit.
    std::uint64_t nodes = 0;
    int oversight = 0;
    int misjudgement = 0;
    Margin margin{};
    /// For how many plies it follows an opening book.
    int book_plies = 0;
};

/// From 1 to `level_count`.
const Level& level_numbered(int number);

/// The number of the level whose rating is nearest.
int level_for_rating(int rating);

/// About where the heatmap bot stands on that scale.
inline constexpr int heatmap_rating = 850;

/// Narrows a search to what a level may do in this position.
engine::Limits limits_at(const Level& level, engine::Limits limits, const Board& board,
                         Random& random);

/// The line that a level plays, of those that its search found.
const engine::Variation& line_chosen_at(const Level& level, const engine::Report& report,
                                        Random& random);

} // namespace heatmate
