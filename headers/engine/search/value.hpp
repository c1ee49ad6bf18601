#pragma once

#include "core/score.hpp"

namespace heatmate::engine {

/// A score inside the search, for the side to move: hundredths of a pawn, or near `mate_value`.
using Value = int;
/// Plies still to search.
using Depth = int;

inline constexpr int deepest_ply = 128;
inline constexpr Value mate_value = 32'000;
inline constexpr Value infinite_value = mate_value + 1;
inline constexpr Value no_value = -infinite_value - 1;
/// The farthest mate: the deepest line, and then the longest in the ending tables.
inline constexpr Value least_mate = mate_value - 2 * deepest_ply;

constexpr Value mating_at(int ply) {
    return mate_value - ply;
}

constexpr Value mated_at(int ply) {
    return -mating_at(ply);
}

constexpr bool is_win(Value value) {
    return value >= least_mate;
}

constexpr bool is_loss(Value value) {
    return value <= -least_mate;
}

constexpr bool is_decisive(Value value) {
    return is_win(value) || is_loss(value);
}

/// A value above beta is an optimist's, and the more so the less was searched. This draws it
/// towards beta, to which it gives a weight of one.
constexpr Value tempered(Value value, Value beta, int weight) {
    return is_decisive(value) || is_decisive(beta) ? value : (value * weight + beta) / (weight + 1);
}

constexpr Score to_score(Value value) {
    if (is_win(value))
        return Score::mating_in((mate_value - value + 1) / 2);
    return is_loss(value) ? Score::mated_in((mate_value + value) / 2) : Score::of_centipawns(value);
}

} // namespace heatmate::engine
