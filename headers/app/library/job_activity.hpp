#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/context.hpp"
#include "app/shared/worker.hpp"
#include "library/index/indexer.hpp"

namespace heatmate::app {

/// Base class for a screen without a board that runs a background job and then shows a dialog. The
/// dialog is shown again whenever no other is open.
class JobActivity : public Activity {
public:
    explicit JobActivity(AppContext& context) : context_(context), worker_(context.config().wake) {}

    Scene scene() const override { return {.prompt = status_}; }
    void tick() override;
    InputReadiness input_state() const override {
        return worker_.is_busy() ? InputReadiness::works : InputReadiness::awaits_person;
    }
    /// Ctrl-C asks the background job to stop early and return what it has so far.
    bool interrupt() override;

protected:
    /// A background job. It may outlive the derived class's members, so only the action that it
    /// returns may touch the activity.
    using Job = std::function<Action(const JobControl&, const BackgroundWorker::Post&)>;

    AppContext& context() const { return context_; }
    void start(const std::string& what, Job job);
    void leave(Destination destination = GoBack{});
    virtual void ask() = 0;

private:
    AppContext& context_;
    std::string status_;
    bool is_leaving_ = false;
    BackgroundWorker worker_;
};

} // namespace heatmate::app
