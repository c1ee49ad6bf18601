#include "training/insights/insights.hpp"

#include "coach/peer_stats.hpp"
#include "core/text.hpp"
#include "library/index/opening_names.hpp"
#include "training/insights/peers.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace heatmate::training {

namespace {

std::vector<OpeningRecord> worst_openings_in(const std::vector<MyGameForInsights>& games) {
    constexpr int fewest_in_one = 5;
    constexpr std::size_t most_named = 3;
    ByColor<RunningMean> overall;
    std::map<std::pair<std::string, Color>, OpeningRecord> families;
    for (const MyGameForInsights& game : games) {
        const GameResult result = game.found.row.result;
        if (result == GameResult::unfinished)
            continue;
        const double score = result == GameResult::drawn      ? 0.5
                             : winner_of(result) == game.side ? 1
                                                              : 0;
        overall[game.side].add(score);
        const std::string name =
            library::family_of(game.found.texts[library::GameTextField::opening]);
        families.try_emplace({library::family_key(name), game.side}, OpeningRecord{name, game.side})
            .first->second.score.add(score);
    }
    // In standard errors, so that a few unlucky games do not outweigh many bad ones.
    const auto shortfall = [](const OpeningRecord& record) {
        return (record.usual_score - record.score.value()) * 2 * std::sqrt(record.score.count());
    };
    std::vector<OpeningRecord> records;
    for (auto& [key, record] : families) {
        record.usual_score = overall[record.side].value();
        if (!record.name.empty() && record.score.count() >= fewest_in_one && shortfall(record) >= 1)
            records.push_back(record);
    }
    std::ranges::stable_sort(records, std::greater(), shortfall);
    records.resize(std::min(records.size(), most_named));
    return records;
}

Rating rating_in(const std::vector<MyGameForInsights>& games, Rating otherwise) {
    std::vector<Rating> ratings;
    for (const MyGameForInsights& game : games)
        if (const Rating rating = coach::ratings_in(game.notes.tags, Rating{})[game.side];
            rating != Rating{})
            ratings.push_back(rating);
    std::ranges::sort(ratings);
    return ratings.empty() ? otherwise : ratings[ratings.size() / 2];
}

/// The expected count of a pattern for a player without that weakness. Phases and time trouble
/// include mistakes of all themes, so they are compared with the user's other moves.
double cases_to_expect(const Insights& insights, MistakePattern pattern) {
    const MistakeStats& stats = insights.stats;
    if (pattern.kind == MistakePattern::Kind::blunders_in_time_trouble) {
        const MistakePattern calm{MistakePattern::Kind::blunders_with_time};
        return 1.0 * stats.opportunities_for(pattern) * stats.cases_of(calm) /
               std::max(stats.opportunities_for(calm), 1);
    }
    if (pattern.kind != MistakePattern::Kind::errs)
        return usual_cases(insights.rating + coach::stronger_by, stats, pattern);
    double mine = 0;
    double usual = 1;
    for (const GamePhase phase : all_phases) {
        mine += stats.cases_of({.kind = pattern.kind, .phase = phase});
        usual += usual_cases(insights.rating, stats, {.kind = pattern.kind, .phase = phase});
    }
    return usual_cases(insights.rating, stats, pattern) * mine / usual;
}

/// Among forty patterns some always stand out by chance. So a count is shrunk towards the usual
/// one, with a prior worth eight cases.
double shrunk_cases(const Insights& insights, MistakePattern pattern, double expected) {
    constexpr double prior_cases = 8;
    const double cases = insights.stats.cases_of(pattern);
    const double usual = std::max(usual_cases(insights.rating, insights.stats, pattern), expected);
    return std::min(cases, usual * (cases + prior_cases) / (usual + prior_cases));
}

std::vector<MistakeExample> examples_of(std::vector<MistakeExample> occurrences) {
    constexpr std::size_t most_examples = 3;
    std::ranges::stable_sort(occurrences, std::greater(), &MistakeExample::cost);
    std::vector<MistakeExample> examples;
    for (const MistakeExample& example : occurrences)
        if (examples.size() < most_examples &&
            std::ranges::count(examples, example.game, &MistakeExample::game) == 0)
            examples.push_back(example);
    return examples;
}

std::vector<Recommendation> recommendations_of(const Insights& insights) {
    constexpr std::size_t fewest_cases = 3;
    constexpr std::size_t most_recommendations = 3;
    std::multimap<double, Recommendation, std::greater<>> by_gain;
    for (const auto& [pattern, occurrences] : insights.stats.occurrences()) {
        RunningMean cost;
        for (const MistakeExample& example : occurrences)
            cost.add(example.cost);
        const double expected = cases_to_expect(insights, pattern);
        const double excess = shrunk_cases(insights, pattern, expected) - expected;
        if (occurrences.size() >= fewest_cases &&
            pattern.kind != MistakePattern::Kind::blunders_with_time &&
            (excess > 0 || pattern.has_theme()))
            by_gain.emplace(excess * cost.value(),
                            Recommendation{pattern, examples_of(occurrences)});
    }
    std::vector<Recommendation> recommendations;
    for (auto& [gain, recommendation] : by_gain)
        if (recommendations.size() < most_recommendations)
            recommendations.push_back(std::move(recommendation));
    return recommendations;
}

} // namespace

Insights insights_into(std::vector<MyGameForInsights> games, std::size_t count, Rating otherwise) {
    Insights insights{.worst_openings = worst_openings_in(games)};
    games.resize(std::min(games.size(), count));
    std::erase_if(games, [](const MyGameForInsights& game) { return !game.is_reviewed(); });
    std::ranges::reverse(games);
    insights.games = std::move(games);
    for (const MyGameForInsights& game : insights.games)
        insights.stats.add(game.notes, game.side, game.first_score);
    insights.rating = rating_in(insights.games, otherwise);
    insights.recommendations = recommendations_of(insights);
    return insights;
}

PeerComparison compare(int cases, double expected) {
    constexpr double deviations = 1.65;
    const double margin = deviations * std::sqrt(std::max(expected, 1.0));
    return cases > expected + margin   ? PeerComparison::more
           : cases < expected - margin ? PeerComparison::fewer
                                       : PeerComparison::about_as_many;
}

} // namespace heatmate::training
