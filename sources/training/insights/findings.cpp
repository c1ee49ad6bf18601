#include "training/insights/findings.hpp"

#include "core/running_mean.hpp"
#include "training/insights/peers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace heatmate::training {

namespace {

/// How many standard deviations make a difference clear. Among fifty patterns some always stand out
/// by chance, so the bar is high; the common tactics, which are likelier to matter, share a lower
/// one. Together they let about one usual player in twenty be told of a weakness.
double clear_distance(MistakePattern pattern) {
    using enum coach::Theme;
    constexpr std::array common{hanging_piece, fork, pin, discovered_attack, mate};
    return pattern.has_theme() && std::ranges::count(common, pattern.theme) > 0 ? 2.4 : 3.3;
}

/// The signed root of the binomial deviance: how far a count of cases is from the expected one, in
/// standard deviations. It holds for small counts, where the usual formula does not.
double distance_from(double expected, double cases, double games) {
    // The peers' figures are themselves off by about a tenth.
    constexpr double peer_error = 0.1;
    const auto term = [](double seen, double usual) {
        return seen <= 0 ? 0 : seen * std::log(seen / std::max(usual, 1e-6));
    };
    const double deviance = 2 * (term(cases, expected) + term(games - cases, games - expected));
    const double spread = 1 + peer_error * peer_error * expected * (1 - expected / games);
    return std::copysign(std::sqrt(std::max(deviance, 0.0) / spread), cases - expected);
}

/// Compares a player's games with their peers', one pattern at a time.
class PeerComparison {
public:
    explicit PeerComparison(std::span<const RatedSummary> games) {
        // A game counts half as much as one that was played this many games later.
        constexpr double half_life = 400;
        std::map<PeerGroup, double> mistake_rates;
        for (const auto& [summary, exact_rating] : games) {
            const PeerGroup peers{Rating{(points_of(exact_rating) + 10) / 20 * 20},
                                  summary->figures.scores};
            const auto [rate, is_new] = mistake_rates.try_emplace(peers);
            if (is_new)
                rate->second = usual_mistake_rate(peers);
            usual_mistakes_ += rate->second * summary->moves();
            mistakes_ += summary->count_from(coach::MoveClassification::mistake);
            games_.push_back(
                {summary, peers, std::exp2(-static_cast<double>(games_.size()) / half_life)});
        }
    }

    Finding finding_on(MistakePattern pattern) const {
        constexpr int fewest_cases = 5;
        const std::vector<Trial> trials = trials_of(pattern);
        Finding finding{.pattern = pattern, .games = static_cast<int>(trials.size())};
        RunningMean cost;
        for (const Trial& trial : trials) {
            finding.usual_cases += 1 - std::exp(-trial.hazard);
            if (trial.cost)
                cost.add(*trial.cost);
        }
        finding.cases = cost.count();
        if (trials.empty())
            return finding;
        finding.extra_cost = (finding.cases - finding.usual_cases) * cost.value() /
                             static_cast<double>(games_.size());
        const double level = pattern.is_of_moves() ? level_apart_from(pattern, trials) : 1;
        if (finding.cases >= fewest_cases &&
            distance_at(std::max(level, 1.0), trials) >= clear_distance(pattern))
            finding.verdict = Finding::Verdict::weakness;
        else if (distance_at(std::min(level, 1.0), trials) <= -clear_distance(pattern))
            finding.verdict = Finding::Verdict::strength;
        return finding;
    }

private:
    struct WeightedGame {
        const GameSummary* summary;
        PeerGroup peers;
        double weight;
    };

    /// A game that could show a pattern. A peer's would do so with the chance 1 - exp(-hazard).
    struct Trial {
        const WeightedGame* game;
        double hazard;
        std::optional<double> cost;
    };

    std::vector<Trial> trials_of(MistakePattern pattern) const {
        std::map<PeerGroup, double> rates;
        std::vector<Trial> trials;
        for (const WeightedGame& game : games_) {
            const int opportunities = game.summary->opportunities_for(pattern);
            if (opportunities == 0)
                continue;
            const auto [rate, is_new] = rates.try_emplace(game.peers);
            if (is_new)
                rate->second = usual_rate(game.peers, pattern);
            const std::optional<MistakeCase> found = game.summary->case_of(pattern);
            trials.push_back({&game, rate->second * opportunities,
                              found ? std::optional<double>(found->cost) : std::nullopt});
        }
        return trials;
    }

    /// How many other mistakes the player makes, as a multiple of the usual number. Whoever makes
    /// more of every kind, as in blitz or on a site with other ratings, has no weakness in one.
    double level_apart_from(MistakePattern pattern, const std::vector<Trial>& trials) const {
        double own = 0;
        double usual = 0;
        for (const Trial& trial : trials) {
            usual += trial.hazard;
            if (trial.cost)
                own += static_cast<double>(
                    std::ranges::count_if(trial.game->summary->mistakes, [&](const auto& mistake) {
                        return mistake.shows(pattern);
                    }));
        }
        return (mistakes_ - own + 1) / (std::max(usual_mistakes_ - usual, 0.0) + 1);
    }

    static double distance_at(double level, const std::vector<Trial>& trials) {
        double games = 0;
        double squares = 0;
        double cases = 0;
        double expected = 0;
        for (const auto& [game, hazard, cost] : trials) {
            games += game->weight;
            squares += game->weight * game->weight;
            cases += cost ? game->weight : 0;
            expected += game->weight * (1 - std::exp(-level * hazard));
        }
        // This factor turns the sum of the weights into the effective sample size.
        const double worth = games / squares;
        return distance_from(worth * expected, worth * cases, worth * games);
    }

    std::vector<WeightedGame> games_;
    double mistakes_ = 0;
    double usual_mistakes_ = 0;
};

} // namespace

std::vector<Finding> findings_in(std::span<const RatedSummary> games, PeerSpeed speed) {
    const PeerComparison comparison(games);
    std::vector<Finding> findings;
    for (const MistakePattern pattern : all_patterns())
        if (pattern.kind != MistakePattern::Kind::loses_on_time || speed == PeerSpeed::same)
            findings.push_back(comparison.finding_on(pattern));
    std::ranges::stable_sort(findings, std::greater(), &Finding::extra_cost);
    return findings;
}

} // namespace heatmate::training
