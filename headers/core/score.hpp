#pragma once

#include "core/color.hpp"

#include <string>

namespace heatmate {

/// How good a position is for one side: hundredths of a pawn, or a forced mate.
class Score {
public:
    constexpr Score() = default;
    static constexpr Score of_centipawns(int centipawns) { return Score(centipawns); }
    /// The side mates with its `moves`-th move; zero if it has just done so.
    static constexpr Score mating_in(int moves) { return Score(mate - moves); }
    static constexpr Score mated_in(int moves) { return -mating_in(moves); }

    constexpr bool is_mating() const { return value_ > mate / 2; }
    constexpr bool is_mated() const { return value_ < -mate / 2; }
    constexpr bool is_mate() const { return is_mating() || is_mated(); }
    /// For a mate, whoever gives it.
    constexpr int moves_to_mate() const { return mate - (value_ < 0 ? -value_ : value_); }
    /// A mate counts as more than any material.
    constexpr int centipawns() const { return value_; }

    constexpr Score operator-() const { return Score(-value_); }
    /// Turns White's score into that of `color`, and back.
    constexpr Score seen_by(Color color) const { return color == Color::white ? *this : -*this; }
    constexpr auto operator<=>(const Score&) const = default;

private:
    static constexpr int mate = 1'000'000;
    constexpr explicit Score(int value) : value_(value) {}

    int value_ = 0;
};

/// "+0.35", "#3", "#-2".
std::string to_string(Score score);
/// What a score for White means: "White is slightly better", "Black mates in 2".
std::string verdict_on(Score for_white);

/// Both together: "+0.35, White is slightly better".
inline std::string score_text(Score for_white) {
    return to_string(for_white) + ", " + verdict_on(for_white);
}

} // namespace heatmate
