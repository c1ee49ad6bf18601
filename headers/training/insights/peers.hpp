#pragma once

#include "core/rating.hpp"
#include "training/insights/mistake_pattern.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::training {

// The typical accuracy and mistake rates of players by rating, measured in rapid games on Lichess.

inline constexpr std::array peer_ratings{Rating{1000}, Rating{1400}, Rating{1800}, Rating{2200}};

/// One statistic of typical players, such as their accuracy, with a value for each of
/// `peer_ratings`.
struct PeerStatistic {
    std::string_view code;
    std::array<double, peer_ratings.size()> values;
    /// The factor for these values in games that come without `[%eval]` scores.
    double unscored_factor = 1;
};

/// Whether a game came with another engine's scores. A quick review alone finds fewer mistakes, and
/// people ask for scores mostly when a game went wrong, so the two kinds have different figures.
enum class ScoreSource : std::uint8_t { game, review };

/// The players that a game is compared with: the same rating, and the same source of scores.
struct PeerGroup {
    Rating rating{};
    ScoreSource scores = ScoreSource::game;

    auto operator<=>(const PeerGroup&) const = default;
};

/// The key of an accuracy statistic in the table of peer figures: "accuracy", "accuracy endgame".
std::string accuracy_code(std::optional<GamePhase> phase);

double usual_accuracy(PeerGroup peers, std::optional<GamePhase> phase);
/// How often a typical player shows a pattern, for each opportunity. A game with n
/// opportunities has it with the chance 1 - exp(-n x rate).
double usual_rate(PeerGroup peers, MistakePattern pattern);
/// The mistakes and blunders of a typical player, for each move.
double usual_mistake_rate(PeerGroup peers);

} // namespace heatmate::training
