#include "bots/match/statistics.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace heatmate {

namespace {

double elo_of(double share) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    return share <= 0 ? -infinity : share >= 1 ? infinity : 400 * std::log10(share / (1 - share));
}

double share_at(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

} // namespace

void MatchScore::add(WinDrawOrLoss score) {
    ++games_[score];
    if (const auto first = std::exchange(first_of_pair_, std::nullopt))
        ++pairs_[index_of(*first) + index_of(score)];
    else
        first_of_pair_ = score;
}

double MatchScore::share() const {
    return games() == 0 ? 0.5
                        : (count(WinDrawOrLoss::win) + 0.5 * count(WinDrawOrLoss::draw)) / games();
}

EloEstimate MatchScore::elo() const {
    constexpr double deviations = 1.96;
    const PairStatistics pairs = pair_statistics();
    const double margin =
        pairs.pairs < 2 ? 1 : deviations * std::sqrt(pairs.variance / pairs.pairs);
    return {elo_of(share()), elo_of(share() - margin), elo_of(share() + margin)};
}

/// The normal approximation of the generalised test.
double MatchScore::log_likelihood_ratio(const Sprt& sprt) const {
    const PairStatistics pairs = pair_statistics();
    const double share0 = share_at(sprt.elo0);
    const double share1 = share_at(sprt.elo1);
    return pairs.pairs * (share1 - share0) * (2 * pairs.mean - share0 - share1) /
           (2 * pairs.variance);
}

MatchScore::PairStatistics MatchScore::pair_statistics() const {
    // One imagined pair, won or lost outright, keeps a run of equal results from seeming certain.
    constexpr double imagined_deviation = 0.5;
    PairStatistics pair_statistics{
        .pairs = static_cast<double>(std::accumulate(pairs_.begin(), pairs_.end(), 0))};
    for (int halves = 0; halves < std::ssize(pairs_); ++halves)
        pair_statistics.mean +=
            pairs_[halves] * halves / 4.0 / std::max(pair_statistics.pairs, 1.0);
    double squares = imagined_deviation * imagined_deviation;
    for (int halves = 0; halves < std::ssize(pairs_); ++halves)
        squares += pairs_[halves] * std::pow(halves / 4.0 - pair_statistics.mean, 2);
    pair_statistics.variance = squares / (pair_statistics.pairs + 1);
    return pair_statistics;
}

std::string score_text(const MatchScore& match_score) {
    return "+" + std::to_string(match_score.count(WinDrawOrLoss::win)) + " =" +
           std::to_string(match_score.count(WinDrawOrLoss::draw)) + " -" +
           std::to_string(match_score.count(WinDrawOrLoss::loss));
}

std::string elo_text(const EloEstimate& estimate) {
    const auto text = [](double elo) {
        return std::isfinite(elo) ? with_sign(elo, 0) : elo > 0 ? "+inf" : "-inf";
    };
    return text(estimate.elo) + " (95%: " + text(estimate.low) + " to " + text(estimate.high) + ")";
}

} // namespace heatmate
