#pragma once

#include "core/enum_array.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace heatmate {

/// The points of one game for the first player, in halves.
enum class GameScore : std::uint8_t { loss, draw, win };

struct EloEstimate {
    double elo = 0;
    /// The 95% interval. An end is infinite where the games cannot bound it.
    double low = 0;
    double high = 0;
};

/// A sequential test of whether the first player is `elo1` rather than `elo0` stronger, wrong one
/// time in twenty either way.
struct Sprt {
    double elo0 = 0;
    double elo1 = 0;

    /// The log-likelihood ratio at which it stops, above and, negated, below: ln(0.95 / 0.05).
    static constexpr double bound = 2.944;
};

/// The results of a match. Games come in pairs with the same opening, which are not independent,
/// so the pair is the unit of every estimate.
class MatchScore {
public:
    /// Games are added in their order.
    void add(GameScore score);

    int count(GameScore score) const { return games_[score]; }
    int games() const {
        return count(GameScore::loss) + count(GameScore::draw) + count(GameScore::win);
    }
    /// The first player's share of the points.
    double share() const;
    EloEstimate elo() const;
    double log_likelihood_ratio(const Sprt& sprt) const;

private:
    struct Spread {
        double pairs = 0;
        double mean = 0;
        double variance = 0;
    };
    Spread spread() const;

    EnumArray<GameScore, int, 3> games_{};
    /// How many pairs gave 0 to 4 half points.
    std::array<int, 5> pairs_{};
    std::optional<GameScore> first_of_pair_;
};

/// "+12 =5 -3".
std::string score_text(const MatchScore& tally);
/// "+168 (95%: +41 to +352)".
std::string elo_text(const EloEstimate& estimate);

} // namespace heatmate
