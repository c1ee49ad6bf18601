#pragma once

#include "app/shared/activity.hpp"
#include "online/sync.hpp"

namespace heatmate::app {

/// Asks what is needed to know a source, fetches its games, and goes back to say what came.
class SyncScreen final : public Activity {
public:
    SyncScreen(AppContext& context, OpenSync to) : context_(context), plan_(std::move(to)) {}

    Tab tab() const override { return Tab::games; }
    void handle(const Intent& intent) override;
    Scene scene() const override;
    InputReadiness input_state() const override {
        return job_.is_busy() ? InputReadiness::works_behind : InputReadiness::awaits_person;
    }
    bool has_work_in_progress() const override { return job_.is_busy(); }
    bool interrupt() override;
    void on_front() override;

private:
    void begin();
    void ask_for_site(const std::string& name);
    std::optional<Error> take_source(const std::string& text);
    void fetch(std::vector<online::SyncRequest> requests);
    void conclude(const std::vector<online::SyncResult>& results);

    AppContext& context_;
    OpenSync plan_;
    bool has_begun_ = false;
    Job job_{context_.mailbox()};
};

} // namespace heatmate::app
