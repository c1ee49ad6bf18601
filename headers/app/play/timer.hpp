#pragma once

#include "app/shared/context.hpp"
#include "platform/event_waiter.hpp"

namespace heatmate::app {

/// An action that is put off so that a person can follow the game. If nobody is watching, it runs
/// at the next tick.
class PauseTimer {
public:
    explicit PauseTimer(const AppContext& context) : context_(context) {}

    void set(Instant due, Action act) {
        due_ = context_.config().is_watched ? due : context_.now();
        act_ = std::move(act);
    }
    void clear() { act_ = nullptr; }
    void skip() { due_ = context_.now(); }
    bool is_set() const { return act_ != nullptr; }

    void tick() {
        if (is_set() && context_.now() >= due_)
            std::exchange(act_, nullptr)();
    }
    platform::Timeout next_tick() const {
        return is_set() ? platform::Timeout(std::chrono::ceil<Milliseconds>(due_ - context_.now()))
                        : std::nullopt;
    }

private:
    const AppContext& context_;
    Instant due_{};
    Action act_;
};

} // namespace heatmate::app
