#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/context.hpp"
#include "app/shared/worker.hpp"
#include "library/index/indexer.hpp"

namespace heatmate::app {

/// An activity without a board: a job in the background, and then a dialog, which it asks again
/// whenever none is open.
class JobActivity : public Activity {
public:
    explicit JobActivity(Context& context) : context_(context), worker_(context.config().wake) {}

    Scene scene() const override { return {.prompt = status_}; }
    void tick() override;
    InputState attention() const override {
        return worker_.is_busy() ? InputState::works : InputState::awaits_person;
    }
    /// The job hands in what it has.
    bool interrupt() override;

protected:
    /// It may outlive all but this base, so only the action that it returns may touch the errand.
    using Job = std::function<Action(const library::JobControl&, const Worker::Post&)>;

    Context& context() const { return context_; }
    void start(const std::string& what, Job job);
    void leave(Destination destination = Back{});
    virtual void ask() = 0;

private:
    Context& context_;
    std::string status_;
    bool is_leaving_ = false;
    Worker worker_;
};

} // namespace heatmate::app
