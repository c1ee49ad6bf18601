#pragma once

#include "app/shared/context.hpp"
#include "training/insights/insights.hpp"

// The words and widgets of the Progress tab.
namespace heatmate::app {

/// The insights' fixed lines, such as `Overall:`, `Weakness:` and `Habit:`. Empty if no game was
/// reviewed.
std::vector<Text> script_lines_of(const training::Insights& insights);

/// Something to work on, which is a habit or a mistake pattern, as the page tells it.
struct WorkItem {
    std::string title;
    /// The evidence, the cost and the advice.
    std::vector<Text> paragraphs;
    std::vector<training::Example> examples;
    /// The exercises that drill it. Losing on time has none, and is drilled by a game.
    std::optional<training::ExerciseFilter> drill;
    /// Whether its examples are about what a move missed, and so open before the move.
    bool is_about_misses = false;
};

/// What the user should work on, the most urgent first.
std::vector<WorkItem> work_items_of(const training::Insights& insights);

/// Whether the work items come with their examples and drills, or as sentences only.
enum class FindingDetail : std::uint8_t { sentences, with_examples };

std::vector<Widget> findings_of(const training::Insights& insights,
                                const std::vector<WorkItem>& items, FindingDetail detail);

/// An example in words: the move and the opponent.
Text example_text(const training::Example& example);

/// The charts and figures about the user's games and training.
std::vector<Widget> charts_of(const training::Insights& insights,
                              const training::TrainingLog& training_log);

/// Adds a widget to a page, with a blank row above it. A chart without bars is left out.
void add_section(std::vector<Widget>& widgets, Widget widget);
/// A number rounded to a whole one.
std::string whole(double number);
/// Those whom the user is compared with: "players rated about 1450".
std::string peers_of(const training::Insights& insights);

} // namespace heatmate::app
