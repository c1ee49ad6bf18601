#pragma once

#include "core/color.hpp"

#include <compare>
#include <string>

namespace heatmate {

/// An evaluation from one side's point of view: centipawns, or a forced mate in some moves.
class Score {
public:
    constexpr Score() = default;
    static constexpr Score of_centipawns(int centipawns) { return Score(centipawns); }
    /// The score of a side that mates in `moves` moves. Zero means that it has just given mate.
    static constexpr Score mating_in(int moves) { return Score(mate - moves); }
    static constexpr Score mated_in(int moves) { return -mating_in(moves); }

    /// The score of a side that wins by the tablebases, though the mate is not in sight.
    static constexpr Score tablebase_win() { return Score(20'000); }

    constexpr bool is_tablebase_result() const {
        return *this == tablebase_win() || *this == -tablebase_win();
    }
    constexpr bool is_mating() const { return value_ > mate / 2; }
    constexpr bool is_mated() const { return value_ < -mate / 2; }
    constexpr bool is_mate() const { return is_mating() || is_mated(); }
    /// The number of moves until mate, whichever side gives it. The score must be a mate score.
    constexpr int moves_to_mate() const { return mate - (value_ < 0 ? -value_ : value_); }
    /// The score in centipawns. A mate score is larger in magnitude than any material advantage.
    constexpr int centipawns() const { return value_; }

    constexpr Score operator-() const { return Score(-value_); }
    /// Converts a score from White's point of view to that of `color`, or the other way round.
    constexpr Score seen_by(Color color) const { return color == Color::white ? *this : -*this; }
    constexpr std::strong_ordering operator<=>(const Score&) const = default;

private:
    static constexpr int mate = 1'000'000;
    constexpr explicit Score(int value) : value_(value) {}

    int value_ = 0;
};

/// A score as text, in pawns or as moves to mate: "+0.35", "#3", "#-2". A result from the
/// tablebases is "1-0" or "0-1".
std::string to_string(Score score);
/// Puts a score from White's point of view into words: "White is slightly better",
/// "Black mates in 2".
std::string verdict_on(Score for_white);

/// A score as a number and in words: "+0.35, White is slightly better".
inline std::string score_text(Score for_white) {
    return to_string(for_white) + ", " + verdict_on(for_white);
}

} // namespace heatmate
