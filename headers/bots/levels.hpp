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

/// The settings of one strength level. Below the top level, a few candidate moves are sampled from
/// the human move model at the level's rating, and a short search chooses among them. That search
/// is limited by nodes and not by time, so a level plays the same on every machine.
struct Level {
    std::string_view name;
    std::string_view suits;
    /// The level's rating, on the scale of Lichess's rapid games: see docs/levels.md.
    int rating = 0;
    int depth = engine::deepest_search;
    /// The node limit for each move's search; zero means no limit.
    std::uint64_t nodes = 0;

    Margin margin{};
    /// For how many plies of a game the level follows an opening book, if it is given one.
    int book_plies = 0;
    CandidateMoveSettings sampling{};

    bool plays_like_people() const { return sampling.draws > 0; }
};

/// Returns the strength level with this number, from 1 to `level_count`.
const Level& level_numbered(int number);
/// The number of the strength level whose rating is nearest to the given one.
int level_for_rating(int rating);

/// The lowest and highest rating allowed in `rated:N`: those of the first level and the
/// second-highest level.
inline constexpr Rating weakest_bot{400};
inline constexpr Rating strongest_bot{2400};
/// The lowest and highest rating that a GUI may set with `UCI_Elo`, a wider range than that of
/// `rated:N`.
inline constexpr Rating weakest_level{50};
inline constexpr Rating full_strength{3000};

/// Returns the level settings for any rating, by interpolating between the named levels and the two
/// ends of the rating scale.
Level level_at(Rating rating);

/// The heatmap bot's approximate rating, on the scale of the levels.
inline constexpr int heatmap_rating = 1150;

/// Chooses a level's move in the game's current position: samples candidate moves, searches them,
/// and picks one. The chosen line comes first in the report.
engine::Report search_at(const Level& level, engine::Engine& engine, const GameLine& game,
                         const engine::Limits& limits, const engine::SearchControl& control,
                         Random& random);

} // namespace heatmate
