#pragma once

#include "core/color.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace heatmate {

/// The result of a game, as in PGN. For a finished game the value is White's score in half points.
enum class GameResult : std::uint8_t { black_won, drawn, white_won, unfinished };

/// The result in which `winner` wins, or a draw if there is no winner.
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

/// A game result as PGN writes it: "0-1", "1/2-1/2", "1-0" or "*".
inline std::string to_string(GameResult result) {
    return EnumArray<GameResult, const char*, 4>{"0-1", "1/2-1/2", "1-0", "*"}[result];
}

} // namespace heatmate
