#pragma once

#include "core/square.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace heatmate {

inline constexpr std::array<Offset, 4> straight_steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
inline constexpr std::array<Offset, 4> diagonal_steps{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Offset, 8> all_steps{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Offset, 8> knight_jumps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

constexpr bool is_diagonal(Offset step) {
    return step.files != 0 && step.ranks != 0;
}

/// The single step that leads from one square towards another on its rank, file or diagonal.
constexpr std::optional<Offset> step_towards(Square from, Square to) {
    const auto [files, ranks] = to - from;
    if (from == to || (files != 0 && ranks != 0 && files != ranks && files != -ranks))
        return std::nullopt;
    return Offset{std::clamp(files, -1, 1), std::clamp(ranks, -1, 1)};
}

/// Whether `square` lies on the line from `from` to `to`, the ends left out.
constexpr bool is_between(Square square, Square from, Square to) {
    const auto step = step_towards(from, square);
    return step && step == step_towards(square, to);
}

} // namespace heatmate
