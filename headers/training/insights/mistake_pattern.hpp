#pragma once

#include "coach/themes/theme.hpp"
#include "training/cards/game_phase.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace heatmate::training {

/// A way to go wrong that is counted over many games, such as allowing forks or losing on time.
struct MistakePattern {
    enum class Kind : std::uint8_t {
        /// A mistake or blunder that allows, or misses, a theme. Each move is an opportunity.
        allows,
        misses,
        /// A blunder in one game phase. Each move in that phase is an opportunity.
        errs,
        /// A game that was winning and was not won.
        fails_to_convert,
        /// A lost game that was lost on time.
        loses_on_time
    };

    Kind kind{};
    coach::Theme theme{};
    GamePhase phase{};

    bool has_theme() const { return kind == Kind::allows || kind == Kind::misses; }
    bool is_of_moves() const { return kind <= Kind::errs; }
    auto operator<=>(const MistakePattern&) const = default;
};

const std::vector<MistakePattern>& all_patterns();

/// A mistake pattern's key in the table of peer figures: "allows fork", "errs endgame".
std::string code_of(MistakePattern pattern);

/// The theme under which a theme is counted in statistics. Named mating patterns are rare, so all
/// but the back-rank mate count as plain mate.
coach::Theme counted_as(coach::Theme theme);

} // namespace heatmate::training
