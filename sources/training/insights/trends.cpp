#include "training/insights/trends.hpp"

#include "core/site.hpp"
#include "core/text.hpp"
#include "library/index/opening_names.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace heatmate::training {

namespace {

std::string site_of(const library::FoundGame& game) {
    if (game.game_folder == library::GameFolder::played)
        return "Heatmate";
    const auto site = site_named_in(game.texts[library::GameTextField::place]);
    return site ? name_of(*site) : "";
}

} // namespace

Totals totals_of(std::span<const ArchivedGame* const> games) {
    Totals totals;
    for (const ArchivedGame* game : games) {
        const GameSummary& summary = *game->summary;
        if (game->found.row.result != GameResult::unfinished)
            totals.record.add(game->found.row.result, game->side);
        totals.accuracy.add(summary.figures.accuracy);
        for (const GamePhase phase : all_phases)
            if (const auto accuracy = summary.figures.phases[phase].accuracy)
                totals.phase_accuracy[phase].add(*accuracy);
        totals.blunders.add(summary.count_from(coach::MoveClassification::blunder));
    }
    return totals;
}

TimeUse time_use_in(const GameSelection& games) {
    constexpr double clear_lead = 20;
    TimeUse use;
    for (const ArchivedGame* game : games) {
        const GameSummary::Figures& figures = game->summary->figures;
        if (const auto& flag = figures.flag_fall)
            ++(flag->cost > 50 + clear_lead   ? use.flag_falls.winning
               : flag->cost < 50 - clear_lead ? use.flag_falls.lost
                                              : use.flag_falls.level);
        if (figures.starting_time == Milliseconds{})
            continue;
        for (const GamePhase phase : all_phases)
            use.spent[phase].add(std::chrono::duration<double>(figures.phases[phase].thinking) /
                                 figures.starting_time);
        use.moves += game->summary->moves();
        use.hurried_moves += figures.hurried_moves;
        for (const GameSummary::Mistake& mistake : game->summary->mistakes)
            use.blunders[mistake.pace] +=
                mistake.judgement == coach::MoveClassification::blunder ? 1 : 0;
    }
    return use;
}

Trend PeriodComparison::trend() const {
    constexpr int fewest_games = 5;
    constexpr double deviations = 2;
    if (std::min(later.games(), earlier.games()) < fewest_games)
        return Trend::too_few_to_tell;
    const double change = later.accuracy.value() - earlier.accuracy.value();
    const double margin =
        deviations * std::sqrt(later.accuracy.variance() + earlier.accuracy.variance());
    return change > margin    ? Trend::better
           : change < -margin ? Trend::worse
                              : Trend::no_clear_change;
}

PeriodComparison compare_periods(const GameSelection& games, int days, library::Date today) {
    const library::Date last = games.empty() ? today : games.front()->found.row.date;
    const library::Date until = last > days_before(today, days) ? today : last;
    const auto period = [&](int periods_ago) {
        const auto is_after = [](library::Date date) {
            return [date](const ArchivedGame* game) { return game->found.row.date > date; };
        };
        return totals_of(
            {std::ranges::partition_point(games, is_after(days_before(until, periods_ago * days))),
             std::ranges::partition_point(games,
                                          is_after(days_before(until, (periods_ago + 1) * days)))});
    };
    return {days, until, period(0), period(1)};
}

std::vector<Totals> runs_of(const GameSelection& games, std::size_t count) {
    count = std::min(count, games.size());
    std::vector<Totals> runs;
    for (std::size_t run = count; run > 0; --run) {
        const std::size_t first = (run - 1) * games.size() / count;
        runs.push_back(
            totals_of(std::span(games).subspan(first, run * games.size() / count - first)));
    }
    return runs;
}

std::vector<RatingHistory> rating_histories_in(const GameSelection& games) {
    constexpr std::size_t fewest_games = 5;
    std::vector<RatingHistory> histories;
    for (const ArchivedGame* game : GameSelection(games.rbegin(), games.rend())) {
        const library::FoundGame& found = game->found;
        const std::optional<Rating> rating = found.row.rating(game->side);
        if (!rating)
            continue;
        const std::string site = site_of(found);
        // Heatmate has one rating for all speeds.
        const auto speed =
            found.game_folder == library::GameFolder::played ? std::nullopt : found.row.speed();
        auto history = std::ranges::find_if(histories, [&](const RatingHistory& any) {
            return any.site == site && any.speed == speed;
        });
        if (history == histories.end())
            history = histories.insert(history, {site, speed, {}, found.row.date});
        history->ratings.push_back(*rating);
    }
    const auto length = [](const RatingHistory& history) { return history.ratings.size(); };
    std::erase_if(histories,
                  [&](const RatingHistory& history) { return length(history) < fewest_games; });
    std::ranges::stable_sort(histories, std::greater(), length);
    return histories;
}

std::vector<OpeningRecord> worst_openings_in(const GameSelection& games) {
    // A player has dozens of openings, and some of them go badly by chance.
    constexpr double clear_shortfall = 3;
    constexpr std::size_t most_named = 3;
    ByColor<RunningMean> overall;
    std::map<std::pair<std::string, Color>, std::vector<double>> by_name;
    for (const ArchivedGame* game : games)
        if (const GameResult result = game->found.row.result; result != GameResult::unfinished) {
            const double score = result == GameResult::drawn       ? 0.5
                                 : winner_of(result) == game->side ? 1
                                                                   : 0;
            overall[game->side].add(score);
            by_name[{game->found.texts[library::GameTextField::opening], game->side}].push_back(
                score);
        }
    std::map<std::pair<std::string, Color>, OpeningRecord> families;
    for (const auto& [key, scores] : by_name) {
        const std::string name = library::family_of(key.first);
        const OpeningRecord first{name, key.second, {}, overall[key.second].value()};
        OpeningRecord& record =
            families.try_emplace({library::family_key(name), key.second}, first).first->second;
        for (const double score : scores)
            record.score.add(score);
    }
    // In standard errors, so that a few unlucky games do not outweigh many bad ones.
    const auto shortfall = [](const OpeningRecord& record) {
        return (record.usual_score - record.score.value()) * 2 * std::sqrt(record.score.count());
    };
    std::vector<OpeningRecord> records;
    for (const auto& [key, record] : families)
        if (!record.name.empty() && shortfall(record) >= clear_shortfall)
            records.push_back(record);
    std::ranges::stable_sort(records, std::greater(), shortfall);
    records.resize(std::min(records.size(), most_named));
    return records;
}

} // namespace heatmate::training
