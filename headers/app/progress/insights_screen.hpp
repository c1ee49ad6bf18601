#pragma once

#include "app/shared/activity.hpp"
#include "training/insights/drills.hpp"
#include "training/insights/insights.hpp"

namespace heatmate::app {

/// The Progress tab. It reviews the user's latest games, shows what to work on, with examples and
/// drills, and charts the rest.
class InsightsScreen final : public Activity {
public:
    InsightsScreen(AppContext& context, const OpenInsights& to);

    Tab tab() const override { return Tab::progress; }
    bool is_home_of_tab() const override { return true; }
    const Commands& commands() const override { return command_table().commands(); }
    HelpOverview help() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    InputReadiness input_state() const override {
        return job_.is_busy() ? InputReadiness::works_behind : InputReadiness::awaits_person;
    }
    /// Ctrl-C stops the reviews. Those that are done are kept.
    bool interrupt() override;
    void on_front() override;
    void on_return() override;

    static const CommandTable<InsightsScreen>& command_table();
    AppContext& context() const { return context_; }

private:
    /// Whether the result of the reviews is told, or only put on the screen.
    enum class Announcement : std::uint8_t { told, silent };

    void review_games(Announcement announcement);
    void present(training::Insights insights, const std::vector<training::DrillEffect>& drills,
                 Announcement announcement);
    void narrate_page();
    void open_example(std::string_view number);
    std::vector<DialogOption> drill_options();

    AppContext& context_;
    OpenInsights plan_;
    std::optional<training::Insights> insights_;
    std::vector<Widget> charts_;
    /// Where the screen goes as soon as it is in front, once it has nothing more to offer.
    std::optional<Destination> exit_;
    Job job_{context_.mailbox()};
};

/// The insights' machine-readable summary lines, `Overall:` and `Hurried:`. Empty if no game was
/// reviewed.
std::vector<Text> script_lines_of(const training::Insights& insights);

/// The charts and figures about the user's latest games.
std::vector<Widget> charts_of(const training::Insights& insights,
                              const std::vector<training::DrillEffect>& drills);

/// Whether the findings are given with their examples and drills, or as sentences only.
enum class FindingDetail : std::uint8_t { sentences, with_examples };

/// What the user should work on, each finding with its evidence.
std::vector<Widget> findings_of(const training::Insights& insights, FindingDetail detail);

/// One of a finding's examples in words: the move, the opponent and the date.
Text example_text(const training::Insights& insights, const training::MistakeExample& example);

/// The exercises that drill a mistake pattern, and the words for them after `train`.
training::ExerciseFilter drill_for(training::MistakePattern pattern);
std::string words_for(const training::ExerciseFilter& filter);

} // namespace heatmate::app
