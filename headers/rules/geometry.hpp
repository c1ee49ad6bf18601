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

/// A table with one value for each possible offset, in files and ranks, between two squares.
template <typename Value>
struct ArrayByOffset {
    static constexpr int side = 2 * board_size - 1;

    std::array<Value, std::size_t{side} * side> values;

    constexpr Value& operator[](Offset offset) { return values[index_for(offset)]; }
    constexpr const Value& operator[](Offset offset) const { return values[index_for(offset)]; }
    static constexpr int index_for(Offset offset) {
        return offset.ranks * side + offset.files + side * side / 2;
    }
};

inline constexpr auto steps_towards = [] {
    ArrayByOffset<Offset> steps{};
    for (const Offset step : all_steps)
        for (int length = 1; length < board_size; ++length)
            steps[{step.files * length, step.ranks * length}] = step;
    return steps;
}();

/// The unit step from one square towards another; empty unless they share a rank, file or diagonal.
constexpr std::optional<Offset> step_towards(Square from, Square to) {
    const Offset step = steps_towards[to - from];
    return step == Offset{} ? std::nullopt : std::optional(step);
}

/// Whether `square` lies strictly between `from` and `to` on a rank, file or diagonal.
constexpr bool is_between(Square square, Square from, Square to) {
    const auto step = step_towards(from, square);
    return step && step == step_towards(square, to);
}

} // namespace heatmate
