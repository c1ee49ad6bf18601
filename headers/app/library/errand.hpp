#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/context.hpp"
#include "app/shared/worker.hpp"
#include "library/index/reading.hpp"

namespace heatmate::app {

/// An activity without a board: a job in the background, and then a dialog, which it asks again
/// whenever none is open.
class Errand : public Activity {
public:
    explicit Errand(Context& context) : context_(context), worker_(context.surroundings().wake) {}

    Scene scene() const override { return {.prompt = status_}; }
    void tick() override;
    Attention attention() const override {
        return worker_.is_busy() ? Attention::works : Attention::awaits_person;
    }
    /// The job hands in what it has.
    bool interrupt() override;

protected:
    /// It may outlive all but this base, so only the action that it returns may touch the errand.
    using Job = std::function<Action(const library::Watch&, const Worker::Post&)>;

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
