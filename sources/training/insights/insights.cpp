#include "training/insights/insights.hpp"

#include "training/exercises/mistakes.hpp"
#include "training/insights/peers.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace heatmate::training {

namespace {

std::optional<library::GameKeyword> commonest_speed_in(const GameSelection& games) {
    std::map<std::optional<library::GameKeyword>, int> counts{{std::nullopt, 0}};
    for (const ArchivedGame* game : games)
        ++counts[game->found.row.speed()];
    return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
        ->first;
}

std::vector<Example> examples_of(MistakePattern pattern, const GameSelection& games) {
    constexpr std::size_t most_recent = 20;
    constexpr std::size_t most_examples = 3;
    std::vector<std::pair<const ArchivedGame*, MistakeCase>> cases;
    for (auto game = games.begin(); game != games.end() && cases.size() < most_recent; ++game)
        if (const auto found = (*game)->summary->case_of(pattern))
            cases.emplace_back(*game, *found);
    std::ranges::stable_sort(cases, std::greater(),
                             [](const auto& any) { return any.second.cost; });
    cases.resize(std::min(cases.size(), most_examples));
    std::vector<Example> examples;
    for (const auto& [game, at] : cases)
        if (const auto record = library::GameReader().read(game->found)) {
            MoveList moves = record->moves();
            const auto move = at.ply < moves.size() ? std::optional(moves[at.ply]) : std::nullopt;
            moves.resize(at.ply);
            examples.push_back({*game, {record->start, moves}, move});
        }
    return examples;
}

void compare_with_peers(Insights& insights, GameSelection games) {
    constexpr std::size_t most_recommendations = 4;
    insights.speed = commonest_speed_in(games);
    std::erase_if(
        games, [&](const ArchivedGame* game) { return game->found.row.speed() != insights.speed; });
    std::vector<RatedSummary> rated;
    std::vector<Rating> ratings;
    for (const ArchivedGame* game : games) {
        rated.push_back({&*game->summary, game->rating});
        ratings.push_back(game->rating);
    }
    std::ranges::sort(ratings);
    const auto scored = std::ranges::count(games, ScoreSource::game, [](const ArchivedGame* game) {
        return game->summary->figures.scores;
    });
    insights.peers = {ratings[ratings.size() / 2],
                      2 * scored > std::ssize(games) ? ScoreSource::game : ScoreSource::review};
    insights.compared_games = static_cast<int>(games.size());
    insights.findings = findings_in(
        rated, insights.speed == library::GameKeyword::rapid ? PeerSpeed::same : PeerSpeed::other);
    for (const Finding& finding : insights.findings)
        if (finding.verdict == Finding::Verdict::weakness &&
            insights.recommendations.size() < most_recommendations)
            insights.recommendations.push_back({finding, examples_of(finding.pattern, games)});
    if (!insights.recommendations.empty())
        return;
    const Finding commonest = std::ranges::max(insights.findings, {}, [](const Finding& finding) {
        const bool is_advice =
            finding.pattern.has_theme() && finding.verdict == Finding::Verdict::usual;
        return is_advice ? finding.usual_cases : 0;
    });
    insights.recommendations = {{commonest, examples_of(commonest.pattern, games)}};
}

/// The plies that deserve cards, in each game. The card that is stored last is asked first, so the
/// latest game and its first mistake come last.
using WantedCards =
    std::map<const ArchivedGame*, std::set<std::size_t, std::greater<>>, std::greater<>>;

/// Adds the first `most` of the mistakes that `is_wanted` accepts, unless they are cards already.
void want_cards(WantedCards& wanted, std::span<const ArchivedGame* const> games, int most,
                const TrainingLog& training_log, const auto& is_wanted) {
    for (const ArchivedGame* game : games)
        for (const GameSummary::Mistake& mistake : game->summary->mistakes) {
            if (mistake.lesson == GameSummary::Lesson::none || !is_wanted(*game->summary, mistake))
                continue;
            if (most-- == 0)
                return;
            if (training_log.problem_of(
                    {CardKind::mistake, mistake.position, to_uci(mistake.move)}) == nullptr)
                wanted[game].insert(mistake.at.ply);
        }
}

WantedCards cards_wanted(const Insights& insights, const GameSelection& games,
                         const TrainingLog& training_log) {
    constexpr std::size_t latest_games = 30;
    constexpr int most_of_a_kind = 12;
    WantedCards wanted;
    want_cards(wanted, std::span(games).first(std::min(games.size(), latest_games)),
               std::numeric_limits<int>::max(), training_log,
               [](const auto&, const auto&) { return true; });
    want_cards(wanted, games, most_of_a_kind, training_log, [](const auto&, const auto& mistake) {
        return mistake.lesson == GameSummary::Lesson::ending;
    });
    for (const Recommendation& recommendation : insights.recommendations)
        want_cards(wanted, games, most_of_a_kind, training_log,
                   [&](const auto& game, const auto& mistake) {
                       const auto found = game.case_of(recommendation.finding.pattern);
                       return found && found->ply == mistake.at.ply;
                   });
    return wanted;
}

} // namespace

GameSelection history_for(const Archive& archive, const GameFilter& filter) {
    GameSelection games = archive.games();
    std::erase_if(games, [&](const ArchivedGame* game) {
        return (filter.speed && game->found.row.speed() != filter.speed) ||
               filter.side.value_or(game->side) != game->side;
    });
    return games;
}

GameSelection selection_for(const Archive& archive, const GameFilter& filter) {
    GameSelection games = history_for(archive, filter);
    games.resize(std::min(games.size(), filter.count));
    if (filter.days && !games.empty()) {
        const library::Date too_old = days_before(games.front()->found.row.date, *filter.days);
        std::erase_if(games,
                      [&](const ArchivedGame* game) { return game->found.row.date <= too_old; });
    }
    return games;
}

GameSelection reviewed_among(GameSelection games) {
    std::erase_if(games, [](const ArchivedGame* game) { return !game->summary; });
    return games;
}

Insights insights_into(const GameSelection& selection, const GameSelection& history,
                       const GameSelection& charted, const TrainingLog& training_log) {
    constexpr std::size_t most_runs = 15;
    const GameSelection games = reviewed_among(selection);
    Insights insights{.totals = totals_of(games), .time = time_use_in(games)};
    if (games.empty())
        return insights;
    compare_with_peers(insights, games);
    const GameSelection past = reviewed_among(charted);
    const library::Date today = library::date_of(training_log.now());
    insights.week = compare_periods(past, 7, today);
    insights.month = compare_periods(past, 30, today);
    insights.runs = runs_of(past, most_runs);
    insights.reviewed_since = past.back()->found.row.date;
    insights.ratings = rating_histories_in(history);
    insights.worst_openings = worst_openings_in(history);
    insights.drills = effects_of(training_log.drills(), past);
    return insights;
}

std::optional<Error> make_cards(const Insights& insights, const GameSelection& selection,
                                const ArchiveConfig& config, TrainingLog& training_log) {
    for (const Habit& habit : insights.habits)
        if (auto error = training_log.keep_habit(habit.problem(), habit.games))
            return error;
    for (const auto& [game, plies] :
         cards_wanted(insights, reviewed_among(selection), training_log)) {
        const auto result = reviewed(*game, config);
        if (!result)
            return result.error();
        for (const std::size_t ply : plies)
            if (auto error = training_log.keep(problem_at(result->review, ply)))
                return error;
    }
    return std::nullopt;
}

} // namespace heatmate::training
