#include "app/library/insights_screen.hpp"
#include "app/shared/wording.hpp"
#include "coach/peer_stats.hpp"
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
using Rows = std::vector<TextPageEntry>;

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

std::string rounded(Rating rating) {
    return std::to_string((points_of(rating) + 25) / 50 * 50);
}

/// A row of a bar chart. The speech style leaves the bar out.
TextPageEntry chart_row(const std::string& term, const std::string& figure, double share,
                        const std::string& remark = "") {
    constexpr int widest_bar = 20;
    const std::string bar(std::lround(std::clamp(share, 0.0, 1.0) * widest_bar), '#');
    return {"  " + term,
            {right_aligned(figure, 3) + " " +
                 (remark.empty() ? bar : padded(bar, widest_bar + 1) + remark),
             figure + (remark.empty() ? "" : "; " + remark)}};
}

/// Hardly a game is less accurate than this, so the bars begin there.
double accuracy_share(double accuracy) {
    constexpr double floor = 40;
    return (accuracy - floor) / (100 - floor);
}

void add_heading(Rows& rows, const std::string& heading) {
    if (!rows.empty())
        rows.emplace_back();
    rows.push_back({"", heading});
}

void add_accuracy_trend(Rows& rows, const Insights& insights) {
    constexpr std::size_t most_bars = 5;
    const std::vector<double>& accuracies = insights.stats.accuracies();
    const std::size_t bars = std::min(most_bars, accuracies.size());
    add_heading(rows, "Accuracy over time (others have " +
                          whole(training::usual_accuracy(insights.rating, {})) + ")");
    for (std::size_t bar = 0, game = 0; bar < bars; ++bar) {
        const std::string date = to_string(insights.games[game].found.row.date);
        training::RunningMean mean;
        for (; game < (bar + 1) * accuracies.size() / bars; ++game)
            mean.add(accuracies[game]);
        rows.push_back(chart_row(date.empty() ? "undated" : "from " + replace_all(date, ".", "-"),
                                 whole(mean.value()), accuracy_share(mean.value()),
                                 counted(mean.count(), "game")));
    }
}

void add_phases(Rows& rows, const Insights& insights) {
    add_heading(rows, "Accuracy by phase");
    for (const training::GamePhase phase : training::all_phases)
        if (const training::RunningMean& mean = insights.stats.accuracy_in(phase); mean.count() > 0)
            rows.push_back(chart_row(name_of(phase), whole(mean.value()),
                                     accuracy_share(mean.value()),
                                     "others " + whole(usual_accuracy(insights.rating, phase))));
}

std::string beside_others(const Insights& insights, MistakePattern pattern) {
    constexpr EnumArray<training::PeerComparison, const char*, 3> remarks{": you do better", "",
                                                                          ": you do worse"};
    const double usual = usual_cases(insights.rating, insights.stats, pattern);
    return "others " + whole(usual) +
           remarks[training::compare(insights.stats.cases_of(pattern), usual)];
}

void add_themes(Rows& rows, const Insights& insights, MistakePattern::Kind kind) {
    constexpr std::size_t most_themes = 4;
    std::vector<MistakePattern> stats;
    double most = 1;
    for (const auto& [pattern, occurrences] : insights.stats.occurrences()) {
        most = std::max(most, pattern.has_theme() ? static_cast<double>(occurrences.size()) : 0);
        if (pattern.kind == kind)
            stats.push_back(pattern);
    }
    std::ranges::stable_sort(stats, std::greater(), [&](MistakePattern pattern) {
        return insights.stats.cases_of(pattern);
    });
    stats.resize(std::min(stats.size(), most_themes));
    if (!stats.empty())
        add_heading(rows, kind == MistakePattern::Kind::allows ? "What your mistakes allowed"
                                                               : "What you missed");
    for (const MistakePattern pattern : stats)
        rows.push_back(chart_row(
            training::plural_of(pattern.theme), std::to_string(insights.stats.cases_of(pattern)),
            insights.stats.cases_of(pattern) / most, beside_others(insights, pattern)));
}

void add_openings(Rows& rows, const Insights& insights) {
    add_heading(rows, insights.worst_openings.empty()
                          ? "No opening stands out as bad, or you have played each too seldom."
                          : "Your worst openings, by the points that you score in all your games");
    for (const training::OpeningRecord& record : insights.worst_openings)
        rows.push_back(chart_row(shortened(record.name, 20),
                                 whole(100 * record.score.value()) + "%", record.score.value(),
                                 counted(record.score.count(), "game") + " as " +
                                     name_of(record.side) + "; usually " +
                                     whole(100 * record.usual_score) + "%"));
    if (const auto& worst = insights.worst_openings; !worst.empty())
        rows.push_back({"", "  To see them, find: my losses as " +
                                adjective_of(worst.front().side) + " " +
                                to_lower(worst.front().name)});
}

std::string unconverted_wins(const Insights& insights) {
    const MistakePattern pattern{MistakePattern::Kind::fails_to_convert};
    const int chances = insights.stats.opportunities_for(pattern);
    return chances == 0 ? "You had no winning position."
                        : "You stood winning in " + counted(chances, "game") + ", and let " +
                              std::to_string(insights.stats.cases_of(pattern)) + " of them go (" +
                              beside_others(insights, pattern) + ").";
}

std::string time_trouble(const training::MistakeStats& stats) {
    constexpr int fewest_moves = 20;
    const MistakePattern haste{MistakePattern::Kind::blunders_in_time_trouble};
    const MistakePattern leisure{MistakePattern::Kind::blunders_with_time};
    const auto share = [&](MistakePattern pattern) {
        return whole(100.0 * stats.cases_of(pattern) /
                     std::max(stats.opportunities_for(pattern), 1)) +
               "%";
    };
    const int moves = stats.opportunities_for(haste);
    if (moves == 0)
        return "No clock shows you short of time.";
    return "With under a tenth of your time left you made " +
           counted(stats.cases_of(haste), "blunder") + " in " + counted(moves, "move") +
           (moves < fewest_moves
                ? ": too few moves to tell."
                : ": " + share(haste) + ", against " + share(leisure) + " with more time.");
}

std::string evidence_for(const Insights& insights, MistakePattern pattern) {
    const Rating stronger = insights.rating + coach::stronger_by;
    const std::string cases = counted(insights.stats.cases_of(pattern), "time");
    return pattern.kind == MistakePattern::Kind::blunders_in_time_trouble
               ? cases + "."
               : cases + "; others have about " +
                     whole(usual_cases(insights.rating, insights.stats, pattern)) +
                     ", and players rated " + rounded(stronger) + " about " +
                     whole(usual_cases(stronger, insights.stats, pattern)) + ".";
}

void add_findings(Rows& rows, const Insights& insights) {
    const bool has_enough = insights.games.size() >= Insights::fewest_games;
    add_heading(
        rows,
        insights.recommendations.empty()
            ? has_enough ? "No mistake comes often enough to be a habit."
                         : "These are too few games to tell what to work on; it takes about ten."
        : has_enough ? "What to work on"
                     : "These are too few games to be sure; it takes about ten. So far, work on");
    for (const training::Recommendation& finding : insights.recommendations) {
        rows.emplace_back();
        rows.push_back(
            {"", title_of(finding.pattern) + ": " + evidence_for(insights, finding.pattern)});
        rows.push_back({"", "  " + advice_on(finding.pattern)});
    }
}

void add_drills(Rows& rows, const std::vector<training::DrillEffect>& drills) {
    constexpr EnumArray<training::DrillEffect::Trend, const char*, 4> trends{
        "too few to tell yet", "it comes less often", "no clear change", "it comes more often"};
    const auto count_in = [](const training::DrillEffect::MistakesInPeriod& period) {
        return std::to_string(period.cases) + " in " + counted(period.games, "game");
    };
    if (!drills.empty())
        add_heading(rows, "What you have drilled, and how often you allowed or missed it");
    for (const training::DrillEffect& drill : drills)
        rows.push_back({"  " + training::plural_of(drill.theme),
                        count_in(drill.before) + " before " +
                            local_time_text(drill.begun, "%Y-%m-%d") + ", and " +
                            count_in(drill.since) + " since: " + trends[drill.trend()]});
}

} // namespace

std::vector<Text> script_lines_of(const Insights& insights) {
    if (insights.games.empty())
        return {};
    training::RunningMean accuracy;
    for (const double of_game : insights.stats.accuracies())
        accuracy.add(of_game);
    TrackRecord record;
    for (const training::MyGameForInsights& game : insights.games)
        if (game.found.row.result != GameResult::unfinished)
            record.add(game.found.row.result, game.side);
    const std::string overall = "Overall: accuracy " + with_decimals(accuracy.value(), 1) + ", ";
    const int hurried =
        insights.stats.opportunities_for({MistakePattern::Kind::blunders_in_time_trouble});
    return {{overall + "+" + std::to_string(record.wins) + " =" + std::to_string(record.draws) +
                 " -" + std::to_string(record.losses),
             overall + track_record_text(record)},
            "Hurried: " + std::to_string(hurried) + " moves"};
}

TextPage page_of(const Insights& insights, const std::vector<training::DrillEffect>& drills) {
    Rows rows;
    add_heading(rows, "\"Others\" are players rated " + rounded(insights.rating) +
                          " in Lichess's rapid games, over as many moves as you made.");
    add_accuracy_trend(rows, insights);
    add_phases(rows, insights);
    add_themes(rows, insights, MistakePattern::Kind::allows);
    add_themes(rows, insights, MistakePattern::Kind::misses);
    add_openings(rows, insights);
    add_heading(rows, unconverted_wins(insights));
    rows.push_back({"", time_trouble(insights.stats)});
    add_drills(rows, drills);
    add_findings(rows, insights);
    return {"Your latest " + counted(std::ssize(insights.games), "game"), std::move(rows)};
}

} // namespace heatmate::app
