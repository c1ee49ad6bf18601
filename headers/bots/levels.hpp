#pragma once

#include "bots/candidate_moves.hpp"
#include "bots/close_choice.hpp"
#include "core/rating.hpp"
#include "engine/engine.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <string_view>

namespace heatmate {

inline constexpr int level_count = 12;

/// A way to play. Below the last level, a few moves come to mind as they do to people of that
/// rating, and a short search chooses among them. It is limited by nodes and not by time, so it is
/// the same on every machine.
struct Level {
    std::string_view name;
    std::string_view suits;
    /// On the scale of Lichess's rapid games: see docs/levels.md.
    int rating = 0;
    int depth = engine::deepest_search;
    /// Zero for no limit.
    std::uint64_t nodes = 0;
    /// See `engine::Handicap`. Both are zero in every built-in level.
    int oversight = 0;
    int misjudgement = 0;
    Margin margin{};
    /// For how many plies it follows an opening book, if it is given one.
    int book_plies = 0;
    CandidateSettings imagination{};

    bool plays_like_people() const { return imagination.draws > 0; }
};

/// From 1 to `level_count`.
const Level& level_numbered(int number);
/// The number of the level whose rating is nearest.
int level_for_rating(int rating);

/// The ratings that a player may have as `rated:N`: those of the first level and the last but one.
inline constexpr Rating weakest_bot{400};
inline constexpr Rating strongest_bot{2400};
/// A GUI may ask for less or more.
inline constexpr Rating weakest_level{50};
inline constexpr Rating full_strength{3000};

/// What lies between the named levels, and beyond them.
Level level_at(Rating rating);

/// About where the heatmap bot stands on that scale.
inline constexpr int heatmap_rating = 1150;

/// Narrows a search to what a level may do in this position. It is for other programs: Heatmate's
/// own bots use `search_at`.
engine::Limits limits_at(const Level& level, engine::Limits limits, const Board& board,
                         Random& random);
/// The line that a level plays, of those that its search found.
const engine::Variation& line_chosen_at(const Level& level, const engine::Report& report,
                                        Random& random);

/// The whole of a level's turn at the end of a game. The line that it plays comes first.
engine::Report search_at(const Level& level, engine::Engine& engine, const GameLine& game,
                         const engine::Limits& limits, const engine::SearchControl& control,
                         Random& random);

} // namespace heatmate
