#pragma once

#include "app/progress/insights_work.hpp"
#include "app/shared/activity.hpp"

namespace heatmate::app {

/// The Progress tab. It has the user's games reviewed, the latest first, shows what to work on with
/// examples and drills, and charts the rest.
class InsightsScreen final : public Activity {
public:
    InsightsScreen(AppContext& context, OpenInsights to);

    Tab tab() const override { return Tab::progress; }
    bool is_home_of_tab() const override { return true; }
    const Commands& commands() const override { return command_table().commands(); }
    HelpOverview help() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    InputReadiness input_state() const override {
        return job_.is_busy() || example_job_.is_busy() ? InputReadiness::works_behind
                                                        : InputReadiness::awaits_person;
    }
    /// A click is about the page as it is, while that is still filling in.
    bool takes_at_once(const Intent& /*intent*/) const override { return page_.has_value(); }
    /// Ctrl-C stops the reviews. Those that are done are kept.
    bool interrupt() override;
    void tick() override;
    platform::Timeout next_tick() const override;
    void on_front() override;
    void on_cover() override { next_refresh_.reset(); }
    void on_return() override;

    static const CommandTable<InsightsScreen>& command_table();
    AppContext& context() const { return context_; }

private:
    /// Whether a new page is told, or only put on the screen.
    enum class Announcement : std::uint8_t { told, silent };

    InsightsWork work_for(const Job::Post& post, InsightsWork work);
    InsightsWork planned_work();
    void review_games(Announcement announcement);
    void review_older_games();
    void present(InsightsPage page, Announcement announcement);
    void narrate_page();
    void change_filter(std::string_view words);
    void pause_reviews();
    void open_example(std::string_view number);
    void start_drill(std::string_view number);
    std::vector<Widget> status_widgets() const;

    AppContext& context_;
    OpenInsights plan_;
    std::optional<InsightsPage> page_;
    /// Where the screen goes as soon as it is in front, once it has nothing more to offer.
    std::optional<Destination> exit_;
    /// When the page is made again, while older games are being reviewed.
    std::optional<Instant> next_refresh_;
    bool is_paused_ = false;
    Job job_{context_.mailbox()};
    Job refresh_job_{context_.mailbox()};
    Job example_job_{context_.mailbox()};
};

/// The buttons that choose the games by period, speed and colour.
std::vector<Widget> filter_buttons(const training::GameFilter& filter);
/// Changes a filter by words such as "blitz", "black", "month" or "all".
std::optional<Error> add_words(training::GameFilter& filter, std::string_view words);

} // namespace heatmate::app
