#pragma once

#include "training/insights/game_summary.hpp"

#include <span>

namespace heatmate::training {

/// A reviewed game as the statistics take it: its summary, and its player's rating.
struct RatedSummary {
    const GameSummary* summary = nullptr;
    Rating rating{};
};

/// How often a player's games show a mistake pattern, beside those of players of the same rating.
struct Finding {
    enum class Verdict : std::uint8_t { usual, weakness, strength };

    MistakePattern pattern;
    Verdict verdict = Verdict::usual;
    /// The games that could have shown the pattern, those that did, and how many usually do.
    int games = 0;
    int cases = 0;
    double usual_cases = 0;
    /// The game points that the cases beyond the usual ones cost, in a hundred games. It is
    /// negative if there are fewer.
    double extra_cost = 0;
};

/// Whether games had the speed at which the peers were measured. At another, losses on time cannot
/// be compared.
enum class PeerSpeed : std::uint8_t { same, other };

/// Compares games, latest first, with those of their peers. It gives a finding for every pattern,
/// the costliest first, and few of them are weaknesses or strengths.
std::vector<Finding> findings_in(std::span<const RatedSummary> games, PeerSpeed speed);

} // namespace heatmate::training
