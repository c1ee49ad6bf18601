#pragma once

#include "core/expected.hpp"
#include "core/game_result.hpp"
#include "core/setup.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace heatmate::tuning {

/// A quiet position from self-play, with what the search thought of it and how the game ended.
struct Sample {
    Setup position;
    /// For White, in hundredths of a pawn.
    int score = 0;
    GameResult result = GameResult::drawn;

    bool operator==(const Sample&) const = default;
};

/// "FEN | score | 1-0", without a line end.
std::string to_line(const Sample& sample);
Expected<Sample> parse_sample(std::string_view line);

} // namespace heatmate::tuning
