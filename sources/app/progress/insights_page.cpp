// What to work on: the habits and findings in words.

#include "app/progress/insights_page.hpp"

#include "app/shared/wording.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"
#include "training/insights/advice.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::app {

namespace {

using training::Finding;
using training::Insights;
using training::MistakePattern;

std::string evidence_for(const Insights& insights, const Finding& finding) {
    const MistakePattern::Kind kind = finding.pattern.kind;
    const std::string games =
        kind == MistakePattern::Kind::loses_on_time      ? counted(finding.games, "loss", "losses")
        : kind == MistakePattern::Kind::fails_to_convert ? counted(finding.games, "winning game")
        : kind == MistakePattern::Kind::errs
            ? counted(finding.games, name_of(finding.pattern.phase))
            : counted(finding.games, "game");
    return std::to_string(finding.cases) + " of " + games + ", against " +
           whole(finding.usual_cases) + " for " + peers_of(insights);
}

training::ExerciseFilter drill_for(MistakePattern pattern) {
    if (pattern.has_theme())
        return {.theme = code_of(pattern.theme)};
    return {.kind = training::CardKind::mistake,
            .theme = pattern.kind == MistakePattern::Kind::errs
                         ? name_of(pattern.phase)
                         : std::string(training::advantage_theme)};
}

WorkItem item_for(const Insights& insights, const training::Recommendation& recommendation) {
    const auto& [finding, examples] = recommendation;
    const std::string evidence =
        finding.verdict == Finding::Verdict::weakness
            ? "In " + evidence_for(insights, finding) + ". That costs you about " +
                  with_decimals(finding.extra_cost, 1) + " points in 100 games."
            : "No kind of mistake stands out, and at your rating this is the commonest" +
                  (finding.cases == 0 ? "" : ": in " + evidence_for(insights, finding)) + ".";
    return {title_of(finding.pattern),
            {evidence + " " + advice_on(finding.pattern)},
            examples,
            finding.pattern.kind == MistakePattern::Kind::loses_on_time
                ? std::nullopt
                : std::optional(drill_for(finding.pattern)),
            finding.pattern.kind == MistakePattern::Kind::misses};
}

Text habit_text(const training::Habit& habit) {
    constexpr std::size_t most_plies = 8;
    const Board board = board_at_end(habit.before);
    const bool is_short = !habit.before.moves.empty() && habit.before.moves.size() <= most_plies;
    const Text place =
        is_short ? " after " + line_text(*Board::from_setup(habit.before.start), habit.before.moves)
                 : Text();
    return line_text(board, MoveList{habit.verdict().move}) + place + ", in " +
           counted(habit.games, "game") + ". " + explanation_of_mistake(board, habit.verdict());
}

WorkItem item_for(const std::vector<training::Habit>& habits) {
    constexpr std::size_t most_told = 3;
    WorkItem item{counted(std::ssize(habits), "bad habit"),
                  {},
                  {},
                  training::ExerciseFilter{.kind = training::CardKind::mistake, .theme = "habits"}};
    double cost = 0;
    for (const training::Habit& habit : habits)
        cost += habit.cost();
    item.paragraphs = {std::string(habits.size() == 1 ? "This move" : "These moves") +
                       " you play again and again in the same position, which has cost you about " +
                       with_decimals(cost, 1) + " points." +
                       (habits.size() > most_told ? " The costliest:" : "")};
    for (const training::Habit& habit :
         std::span(habits).first(std::min(habits.size(), most_told))) {
        item.paragraphs.push_back(habit_text(habit));
        item.examples.push_back({habit.game, habit.before, habit.verdict().move});
    }
    return item;
}

Menu menu_for(const WorkItem& item, std::size_t number, std::size_t first_example) {
    Menu menu{{{.label = item.drill ? "Drill it" : "Play one out with 2 minutes",
                .intent = intent::RunCommand{"drill", std::to_string(number)},
                .state = number == 1 ? Button::State::suggested : Button::State::usual}}};
    for (const training::Example& example : item.examples) {
        const std::string key = std::to_string(first_example++);
        menu.entries.push_back({key, example_text(example), intent::RunCommand{"example", key}});
    }
    return menu;
}

std::string strengths_of(const Insights& insights) {
    std::vector<std::string> titles;
    for (const Finding& finding : insights.findings)
        if (finding.verdict == Finding::Verdict::strength)
            titles.insert(titles.begin(), to_lower(title_of(finding.pattern)) + " (" +
                                              std::to_string(finding.cases) + " against " +
                                              whole(finding.usual_cases) + ")");
    return listed(titles);
}

} // namespace

void add_section(std::vector<Widget>& widgets, Widget widget) {
    if (const auto* chart = std::get_if<BarChart>(&widget); chart != nullptr && chart->bars.empty())
        return;
    if (!widgets.empty())
        widgets.emplace_back(Prose{});
    widgets.push_back(std::move(widget));
}

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

std::string peers_of(const Insights& insights) {
    return "players rated about " +
           std::to_string((points_of(insights.peers.rating) + 25) / 50 * 50);
}

std::vector<Text> script_lines_of(const Insights& insights) {
    if (insights.totals.games() == 0)
        return {};
    const TrackRecord& record = insights.totals.record;
    const std::string overall =
        "Overall: accuracy " + with_decimals(insights.totals.accuracy.value(), 1) + ", ";
    std::vector<Text> lines{{overall + "+" + std::to_string(record.wins) + " =" +
                                 std::to_string(record.draws) + " -" +
                                 std::to_string(record.losses),
                             overall + track_record_text(record)},
                            "Hurried: " + std::to_string(insights.time.hurried_moves) + " moves"};
    for (const Finding& finding : insights.findings)
        if (finding.verdict != Finding::Verdict::usual)
            lines.emplace_back(
                (finding.verdict == Finding::Verdict::weakness ? "Weakness: "
                                                               : "Strength: less than usual of ") +
                to_lower(title_of(finding.pattern)) +
                (finding.pattern.has_theme() ? " (" + code_of(finding.pattern) + ")" : "") +
                ", in " + evidence_for(insights, finding));
    for (const training::Habit& habit : insights.habits) {
        const Board board = board_at_end(habit.before);
        lines.emplace_back("Habit: " + to_san(board, habit.verdict().move) + " " +
                               std::to_string(habit.games) + " " + board.fen(),
                           "");
    }
    return lines;
}

std::vector<WorkItem> work_items_of(const Insights& insights) {
    std::vector<WorkItem> items;
    for (const training::Recommendation& recommendation : insights.recommendations)
        items.push_back(item_for(insights, recommendation));
    // Habits are the surest finding and the quickest to mend.
    if (!insights.habits.empty())
        items.insert(items.begin(), item_for(insights.habits));
    return items;
}

std::vector<Widget> findings_of(const Insights& insights, const std::vector<WorkItem>& items,
                                FindingDetail detail) {
    std::vector<Widget> widgets;
    if (insights.totals.games() < Insights::fewest_games)
        add_section(widgets,
                    Prose{"These are too few games to be sure of much; it takes some dozens."});
    std::size_t examples = 0;
    for (std::size_t number = 1; const WorkItem& item : items) {
        add_section(
            widgets,
            Prose{(number == 1 && items.size() > 1 ? "First: " + to_lower(item.title) : item.title),
                  Tone::strong});
        for (const Text& paragraph : item.paragraphs)
            widgets.emplace_back(Prose{paragraph});
        if (detail == FindingDetail::with_examples)
            widgets.emplace_back(menu_for(item, number, examples + 1));
        examples += item.examples.size();
        ++number;
    }
    if (const std::string strengths = strengths_of(insights); !strengths.empty()) {
        add_section(widgets, Prose{"What you do well", Tone::strong});
        widgets.emplace_back(
            Prose{"Fewer of your games than of your peers' are spoiled by " + strengths + "."});
    }
    return widgets;
}

Text example_text(const training::Example& example) {
    const std::string opponent = example.game.found.name(opposite(example.game.side));
    const Board board = board_at_end(example.before);
    return (example.move ? line_text(board, MoveList{*example.move})
                         : "Move " + std::to_string(board.move_number())) +
           (opponent.empty() ? Text() : " against " + users_text(shortened(opponent, 16)));
}

} // namespace heatmate::app
