#pragma once

#include "core/color.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace heatmate {

/// What a score sheet says of a game's end. The finished ones count White's half points.
enum class GameResult : std::uint8_t { black_won, drawn, white_won, unfinished };

/// A win for `winner`, or without one a draw.
constexpr GameResult result_for(std::optional<Color> winner) {
    if (!winner)
        return GameResult::drawn;
    return winner == Color::white ? GameResult::white_won : GameResult::black_won;
}

constexpr std::optional<Color> winner_of(GameResult result) {
    for (const Color color : both_colors)
        if (result == result_for(color))
            return color;
    return std::nullopt;
}

/// "0-1", "1/2-1/2", "1-0" or "*".
inline std::string to_string(GameResult result) {
    return EnumArray<GameResult, const char*, 4>{"0-1", "1/2-1/2", "1-0", "*"}[result];
}

} // namespace heatmate
