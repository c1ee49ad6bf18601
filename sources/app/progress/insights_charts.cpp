// Whether the user is improving: the charts and figures of the Progress tab.

#include "app/progress/insights_page.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "training/insights/advice.hpp"
#include "training/insights/peers.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::app {

namespace {

using training::Insights;
using training::MistakePattern;
using training::Trend;

constexpr std::size_t most_columns = 30;

/// Hardly a game is less accurate than 20, so the bars begin there.
double accuracy_share(double accuracy) {
    constexpr double floor = 20;
    return (accuracy - floor) / (100 - floor);
}

/// The means of up to `most_columns` equal parts of a series.
std::vector<double> thinned(const std::vector<double>& values, std::size_t least_part = 1) {
    std::vector<RunningMean> parts(std::min(values.size() / least_part, most_columns));
    for (std::size_t index = 0; index < values.size() && !parts.empty(); ++index)
        parts[index * parts.size() / values.size()].add(values[index]);
    std::vector<double> means(parts.size());
    std::ranges::transform(parts, means.begin(), &RunningMean::value);
    return means;
}

/// Adds a series as columns, between the multiples of `step` that enclose it.
void add_series(std::vector<Widget>& widgets, const std::string& title,
                const std::vector<double>& values, double step) {
    if (values.size() < 2)
        return;
    const auto [least, most] = std::ranges::minmax(values);
    const double bottom = std::max((std::ceil(least / step) - 1) * step, 0.0);
    const double top = std::max(std::ceil(most / step) * step, bottom + step);
    const int decimals = step <= 1 ? 1 : 0;
    Graph graph{.summary = "It went from " + with_decimals(values.front(), decimals) + " to " +
                           with_decimals(values.back(), decimals) + ", and was at most " +
                           with_decimals(most, decimals),
                .top_label = whole(top),
                .bottom_label = whole(bottom)};
    for (const double value : values)
        graph.values.push_back(std::max((value - bottom) / (top - bottom), 0.02));
    add_section(widgets, Prose{title, Tone::strong});
    widgets.emplace_back(std::move(graph));
}

void add_ratings(std::vector<Widget>& widgets, const std::string& title,
                 const std::vector<Rating>& ratings) {
    std::vector<double> points(ratings.size());
    std::ranges::transform(ratings, points.begin(),
                           [](Rating rating) { return points_of(rating); });
    if (!ratings.empty())
        add_series(widgets, title + ", now " + whole(points.back()), thinned(points), 50);
}

std::string since_text(library::Date date) {
    return date == library::Date{} ? "" : " since " + to_string(date);
}

void add_period(std::vector<Widget>& widgets, const std::string& period,
                const training::PeriodComparison& comparison, library::Date today) {
    constexpr EnumArray<Trend, const char*, 4> verdicts{
        "too few games to compare", "better than the one before", "no clear change",
        "worse than the one before"};
    const auto figures = [](const training::Totals& totals) -> std::string {
        const TrackRecord& record = totals.record;
        if (totals.games() == 0)
            return "no reviewed game";
        return counted(totals.games(), "game") + ", " +
               whole(100 * (record.wins + record.draws / 2.0) / totals.games()) +
               "% of the points, accuracy " + whole(totals.accuracy.value()) + ", " +
               with_decimals(totals.blunders.value(), 1) + " blunders a game";
    };
    if (comparison.later.games() == 0)
        return;
    const std::string name = comparison.until == today
                                 ? "The last " + period
                                 : "The " + period + " to " + to_string(comparison.until);
    const Trend trend = comparison.trend();
    add_section(widgets, Prose{name + ": " + verdicts[trend],
                               trend == Trend::better ? Tone::good : Tone::strong});
    widgets.emplace_back(Prose{capitalized(figures(comparison.later)) + ". The " + period +
                               " before: " + figures(comparison.earlier) + "."});
}

void add_history(std::vector<Widget>& widgets, const Insights& insights) {
    std::vector<double> accuracies;
    std::vector<double> blunders;
    for (const training::Totals& run : insights.runs) {
        accuracies.push_back(run.accuracy.value());
        blunders.push_back(run.blunders.value());
    }
    add_series(widgets,
               "Accuracy" + since_text(insights.reviewed_since) +
                   " (others: " + whole(training::usual_accuracy(insights.peers, {})) + ")",
               accuracies, 5);
    add_series(widgets, "Blunders a game" + since_text(insights.reviewed_since), blunders, 1);
    for (const auto& [site, speed, ratings, since] : insights.ratings)
        add_ratings(widgets,
                    capitalized(std::string(
                        trim(site + (speed ? " " + name_of(*speed) : "") + " rating"))) +
                        since_text(since),
                    ratings);
}

BarChart phases_chart(const Insights& insights) {
    BarChart chart{"Accuracy by phase", {}};
    for (const training::GamePhase phase : training::all_phases)
        if (const RunningMean& mean = insights.totals.phase_accuracy[phase]; mean.count() > 0)
            chart.bars.push_back({name_of(phase), whole(mean.value()), accuracy_share(mean.value()),
                                  "others " + whole(usual_accuracy(insights.peers, phase))});
    return chart;
}

BarChart themes_chart(const Insights& insights, MistakePattern::Kind kind) {
    constexpr std::size_t most_themes = 4;
    std::vector<training::Finding> findings = insights.findings;
    std::erase_if(findings, [kind](const training::Finding& any) {
        return any.pattern.kind != kind || any.cases == 0;
    });
    std::ranges::stable_sort(findings, std::greater(), &training::Finding::cases);
    findings.resize(std::min(findings.size(), most_themes));
    BarChart chart{kind == MistakePattern::Kind::allows ? "Games in which you allowed"
                                                        : "Games in which you missed",
                   {}};
    for (const training::Finding& finding : findings)
        chart.bars.push_back({training::plural_of(finding.pattern.theme),
                              std::to_string(finding.cases), 1.0 * finding.cases / finding.games,
                              "others " + whole(finding.usual_cases)});
    return chart;
}

void add_time(std::vector<Widget>& widgets, const Insights& insights) {
    using Pace = training::GameSummary::Pace;
    const training::TimeUse& time = insights.time;
    BarChart chart{"Where your clock goes", {}};
    for (const training::GamePhase phase : training::all_phases)
        if (const RunningMean& share = time.spent[phase]; share.count() > 0)
            chart.bars.push_back({name_of(phase), whole(100 * share.value()) + "%", share.value()});
    add_section(widgets, std::move(chart));
    if (const auto& [winning, level, lost] = time.flag_falls; time.flag_falls.total() > 0)
        add_section(widgets, Prose{"Losses on time: " + std::to_string(time.flag_falls.total()) +
                                   " of " + std::to_string(insights.totals.record.losses) +
                                   ". You stood winning in " + std::to_string(winning) +
                                   ", about level in " + std::to_string(level) + " and lost in " +
                                   std::to_string(lost) + "."});
    const int calm = time.blunders[Pace::usual] + time.blunders[Pace::at_once];
    if (calm > 0)
        widgets.emplace_back(Prose{"Of " + counted(calm, "blunder") +
                                   " with time on the clock, you played " +
                                   std::to_string(time.blunders[Pace::at_once]) + " at once."});
    if (constexpr int fewest_moves = 20; time.hurried_moves >= fewest_moves)
        widgets.emplace_back(Prose{
            "With under a tenth of your time left, " +
            whole(100.0 * time.blunders[Pace::hurried] / time.hurried_moves) +
            "% of your moves are blunders, against " +
            whole(100.0 * calm / std::max(time.moves - time.hurried_moves, 1)) + "% with more."});
}

void add_openings(std::vector<Widget>& widgets, const Insights& insights) {
    if (insights.worst_openings.empty())
        return;
    BarChart chart{"Openings in which you score clearly less", {}};
    for (const training::OpeningRecord& record : insights.worst_openings)
        chart.bars.push_back({shortened(record.name, 20), whole(100 * record.score.value()) + "%",
                              record.score.value(),
                              counted(record.score.count(), "game") + " as " +
                                  name_of(record.side) + "; usually " +
                                  whole(100 * record.usual_score) + "%"});
    add_section(widgets, std::move(chart));
    const training::OpeningRecord& worst = insights.worst_openings.front();
    widgets.emplace_back(ButtonRow{
        "",
        {button_for("See these losses", "find",
                    "my losses as " + adjective_of(worst.side) + " " + to_lower(worst.name))}});
}

void add_retention(std::vector<Widget>& widgets, const training::TrainingLog& training_log) {
    constexpr std::size_t least_answers_a_column = 10;
    std::vector<double> recalled;
    RunningMean share;
    for (const training::AnswerGrade grade : training_log.recalls())
        share.add(recalled.emplace_back(grade == training::AnswerGrade::again ? 0 : 100));
    if (recalled.empty())
        return;
    add_series(widgets, "What you retain, in percent", thinned(recalled, least_answers_a_column),
               10);
    add_section(widgets, Prose{"You knew " + whole(share.value()) + "% of the " +
                               counted(share.count(), "card") +
                               " that came back. The schedule aims at 90%."});
}

void add_drills(std::vector<Widget>& widgets, const std::vector<training::DrillEffect>& drills) {
    constexpr EnumArray<Trend, const char*, 4> trends{"too few to tell yet", "it comes less often",
                                                      "no clear change", "it comes more often"};
    for (const training::DrillEffect& drill : drills) {
        const auto bar = [](const char* label,
                            const training::DrillEffect::MistakesInPeriod& period) {
            const double share = 1.0 * period.cases / std::max(period.games, 1);
            return BarChart::Bar{label, whole(100 * share) + "%", share,
                                 std::to_string(period.cases) + " of " +
                                     counted(period.games, "game")};
        };
        add_section(widgets,
                    BarChart{capitalized(training::plural_of(drill.theme)) + ", drilled since " +
                                 local_time_text(drill.begun, "%Y-%m-%d") + ": " +
                                 trends[drill.trend()],
                             {bar("before", drill.before), bar("since", drill.since)}});
    }
}

} // namespace

std::vector<Widget> charts_of(const Insights& insights, const training::TrainingLog& training_log) {
    const library::Date today = library::date_of(training_log.now());
    std::vector<Widget> widgets;
    add_period(widgets, "week", insights.week, today);
    add_period(widgets, "month", insights.month, today);
    add_history(widgets, insights);
    add_section(widgets, phases_chart(insights));
    add_section(widgets, themes_chart(insights, MistakePattern::Kind::allows));
    add_section(widgets, themes_chart(insights, MistakePattern::Kind::misses));
    add_time(widgets, insights);
    add_openings(widgets, insights);
    add_ratings(widgets, "Puzzle rating", training_log.puzzle_history());
    add_retention(widgets, training_log);
    add_drills(widgets, insights.drills);
    add_section(widgets,
                Prose{"\"Others\" are " + peers_of(insights) +
                          " in Lichess's rapid games. They are set beside your " +
                          counted(insights.compared_games,
                                  insights.speed ? name_of(*insights.speed) + " game" : "game") +
                          ".",
                      Tone::faint});
    return widgets;
}

} // namespace heatmate::app
