#pragma once

#include "app/shared/activity.hpp"

namespace heatmate::app {

/// The Learn tab: today's session, and all that can be practised, each with how far the user is.
class LearnScreen final : public Activity {
public:
    explicit LearnScreen(AppContext& context) : context_(context) { refresh(); }

    Tab tab() const override { return Tab::learn; }
    bool is_home_of_tab() const override { return true; }
    const Commands& commands() const override { return command_table().commands(); }
    HelpOverview help() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    InputReadiness input_state() const override {
        return job_.is_busy() ? InputReadiness::works_behind : InputReadiness::awaits_person;
    }
    void on_return() override { refresh(); }

    static const CommandTable<LearnScreen>& command_table();
    AppContext& context() const { return context_; }

private:
    void refresh();

    AppContext& context_;
    std::vector<Panel> panels_;
    Job job_{context_.mailbox()};
};

} // namespace heatmate::app
