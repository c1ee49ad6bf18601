#pragma once

#include "core/enum_array.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace heatmate {

/// The result of one game for the match's first player. The numeric value is in half points.
enum class WinDrawOrLoss : std::uint8_t { loss, draw, win };

/// An estimate of the Elo difference between the two players of a match.
struct EloEstimate {
    double elo = 0;
    /// The 95% confidence interval of the Elo difference. An end is infinite if the games cannot
    /// bound it.
    double low = 0;
    double high = 0;
};

/// A sequential probability ratio test (SPRT) of whether the first player is `elo1` rather than
/// `elo0` Elo stronger, with both error rates at 5%.
struct Sprt {
    double elo0 = 0;
    double elo1 = 0;

    /// The SPRT stops when the log-likelihood ratio reaches plus or minus this bound: ln(0.95 /
    /// 0.05).
    static constexpr double bound = 2.944;
};

/// The results of a match. The two games of a pair share an opening and so are not independent;
/// every estimate therefore uses game pairs (pentanomial statistics).
class MatchScore {
public:
    /// Adds a game's result. Games must be added in match order, so that they pair up correctly.
    void add(WinDrawOrLoss score);

    int count(WinDrawOrLoss score) const { return games_[score]; }
    int games() const {
        return count(WinDrawOrLoss::loss) + count(WinDrawOrLoss::draw) + count(WinDrawOrLoss::win);
    }
    /// The first player's share of the points.
    double share() const;
    EloEstimate elo() const;
    double log_likelihood_ratio(const Sprt& sprt) const;

private:
    /// The number of game pairs, and the mean and variance of their scores.
    struct PairStatistics {
        double pairs = 0;
        double mean = 0;
        double variance = 0;
    };
    PairStatistics pair_statistics() const;

    EnumArray<WinDrawOrLoss, int, 3> games_{};
    /// The pentanomial counts: how many game pairs gave the first player 0, 1, 2, 3 and 4 half
    /// points.
    std::array<int, 5> pairs_{};
    std::optional<WinDrawOrLoss> first_of_pair_;
};

/// Formats a match's wins, draws and losses, as in "+12 =5 -3".
std::string score_text(const MatchScore& match_score);
/// Formats an Elo estimate with its confidence interval, as in "+168 (95%: +41 to +352)".
std::string elo_text(const EloEstimate& estimate);

} // namespace heatmate
