#include "app/progress/insights_screen.hpp"
#include "app/shared/wording.hpp"
#include "coach/peer_stats.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_text.hpp"
#include "training/insights/advice.hpp"
#include "training/insights/peers.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::app {

namespace {

using training::Insights;
using training::MistakePattern;
using Widgets = std::vector<Widget>;

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

std::string rounded(Rating rating) {
    return std::to_string((points_of(rating) + 25) / 50 * 50);
}

/// Hardly a game is less accurate than this, so the bars begin there.
double accuracy_share(double accuracy) {
    constexpr double floor = 20;
    return (accuracy - floor) / (100 - floor);
}

/// Adds a widget, with a blank row above it. A chart without bars is left out.
void add(Widgets& widgets, Widget widget) {
    if (const auto* chart = std::get_if<BarChart>(&widget); chart != nullptr && chart->bars.empty())
        return;
    if (!widgets.empty())
        widgets.emplace_back(Prose{});
    widgets.push_back(std::move(widget));
}

void add_accuracy_trend(Widgets& widgets, const Insights& insights) {
    const std::vector<double>& accuracies = insights.stats.accuracies();
    training::RunningMean earlier;
    training::RunningMean later;
    Graph graph{.top_label = "100", .bottom_label = "20"};
    for (const double accuracy : accuracies) {
        (graph.values.size() < accuracies.size() / 2 ? earlier : later).add(accuracy);
        graph.values.push_back(std::max(accuracy_share(accuracy), 0.02));
    }
    graph.summary = (earlier.count() == 0
                         ? "It was "
                         : "It was " + whole(earlier.value()) + " in the first half, and then ") +
                    whole(later.value());
    add(widgets, Prose{"Accuracy by game (others: " +
                           whole(training::usual_accuracy(insights.rating, {})) + ")",
                       Tone::strong});
    widgets.emplace_back(std::move(graph));
}

BarChart phases_chart(const Insights& insights) {
    BarChart chart{"Accuracy by phase", {}};
    for (const training::GamePhase phase : training::all_phases)
        if (const training::RunningMean& mean = insights.stats.accuracy_in(phase); mean.count() > 0)
            chart.bars.push_back({name_of(phase), whole(mean.value()), accuracy_share(mean.value()),
                                  "others " + whole(usual_accuracy(insights.rating, phase))});
    return chart;
}

std::string beside_others(const Insights& insights, MistakePattern pattern) {
    constexpr EnumArray<training::PeerComparison, const char*, 3> remarks{": you do better", "",
                                                                          ": you do worse"};
    const double usual = usual_cases(insights.rating, insights.stats, pattern);
    return "others " + whole(usual) +
           remarks[training::compare(insights.stats.cases_of(pattern), usual)];
}

BarChart themes_chart(const Insights& insights, MistakePattern::Kind kind) {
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
    BarChart chart{kind == MistakePattern::Kind::allows ? "What your mistakes allowed"
                                                        : "What you missed",
                   {}};
    for (const MistakePattern pattern : stats)
        chart.bars.push_back(
            {training::plural_of(pattern.theme), std::to_string(insights.stats.cases_of(pattern)),
             insights.stats.cases_of(pattern) / most, beside_others(insights, pattern)});
    return chart;
}

void add_openings(Widgets& widgets, const Insights& insights) {
    if (insights.worst_openings.empty())
        return add(widgets,
                   Prose{"No opening stands out as bad, or you have played each too seldom."});
    BarChart chart{"Your worst openings, by the points that you score in all your games", {}};
    for (const training::OpeningRecord& record : insights.worst_openings)
        chart.bars.push_back({shortened(record.name, 20), whole(100 * record.score.value()) + "%",
                              record.score.value(),
                              counted(record.score.count(), "game") + " as " +
                                  name_of(record.side) + "; usually " +
                                  whole(100 * record.usual_score) + "%"});
    add(widgets, std::move(chart));
    const training::OpeningRecord& worst = insights.worst_openings.front();
    widgets.emplace_back(ButtonRow{
        "",
        {button_for("See these losses", "find",
                    "my losses as " + adjective_of(worst.side) + " " + to_lower(worst.name))}});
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

void add_drills(Widgets& widgets, const std::vector<training::DrillEffect>& drills) {
    constexpr EnumArray<training::DrillEffect::Trend, const char*, 4> trends{
        "too few to tell yet", "it comes less often", "no clear change", "it comes more often"};
    const auto count_in = [](const training::DrillEffect::MistakesInPeriod& period) {
        return std::to_string(period.cases) + " in " + counted(period.games, "game");
    };
    TextPage page{"What you have drilled, and how often you allowed or missed it", {}};
    for (const training::DrillEffect& drill : drills)
        page.entries.push_back({training::plural_of(drill.theme),
                                count_in(drill.before) + " before " +
                                    local_time_text(drill.begun, "%Y-%m-%d") + ", and " +
                                    count_in(drill.since) + " since: " + trends[drill.trend()]});
    if (!drills.empty())
        add(widgets, std::move(page));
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

std::vector<Widget> charts_of(const Insights& insights,
                              const std::vector<training::DrillEffect>& drills) {
    Widgets widgets;
    add_accuracy_trend(widgets, insights);
    add(widgets, phases_chart(insights));
    add(widgets, themes_chart(insights, MistakePattern::Kind::allows));
    add(widgets, themes_chart(insights, MistakePattern::Kind::misses));
    add_openings(widgets, insights);
    add(widgets, Prose{unconverted_wins(insights)});
    widgets.emplace_back(Prose{time_trouble(insights.stats)});
    add_drills(widgets, drills);
    add(widgets, Prose{"\"Others\" are players rated " + rounded(insights.rating) +
                           " in Lichess's rapid games, over as many moves as you made.",
                       Tone::faint});
    return widgets;
}

std::vector<Widget> findings_of(const Insights& insights, FindingDetail detail) {
    const bool has_enough = insights.games.size() >= Insights::fewest_games;
    Widgets widgets;
    if (insights.recommendations.empty())
        add(widgets,
            Prose{has_enough
                      ? "No mistake comes often enough to be a habit."
                      : "These are too few games to tell what to work on; it takes about ten."});
    else if (!has_enough)
        add(widgets,
            Prose{"These are too few games to be sure; it takes about ten. So far, work on:"});
    int examples = 0;
    for (const auto& [pattern, slips] : insights.recommendations) {
        add(widgets, Prose{title_of(pattern), Tone::strong});
        widgets.emplace_back(Prose{evidence_for(insights, pattern) + " " + advice_on(pattern)});
        Menu menu{{{.label = "Drill it",
                    .intent = intent::RunCommand{"train", words_for(drill_for(pattern))},
                    .state = examples == 0 ? Button::State::suggested : Button::State::usual}}};
        for (const training::MistakeExample& slip : slips)
            menu.entries.push_back({std::to_string(++examples), example_text(insights, slip),
                                    intent::RunCommand{"example", std::to_string(examples)}});
        if (detail == FindingDetail::with_examples)
            widgets.emplace_back(std::move(menu));
    }
    return widgets;
}

Text example_text(const Insights& insights, const training::MistakeExample& example) {
    const training::MyGameForInsights& game = insights.games[example.game];
    MoveList moves = game.notes.moves();
    const Move move = moves[example.ply];
    moves.resize(example.ply);
    const std::string opponent = game.found.name(opposite(game.side));
    return line_text(board_at_end({game.notes.start, moves}), MoveList{move}) +
           (opponent.empty() ? Text() : " against " + users_text(shortened(opponent, 16)));
}

training::ExerciseFilter drill_for(MistakePattern pattern) {
    if (pattern.has_theme())
        return {.theme = code_of(pattern.theme)};
    return {.kind = training::CardKind::mistake,
            .theme = pattern.kind == MistakePattern::Kind::errs ? name_of(pattern.phase) : ""};
}

std::string words_for(const training::ExerciseFilter& filter) {
    return std::string(trim((filter.kind ? name_of(*filter.kind) + "s " : "") + filter.theme));
}

} // namespace heatmate::app
