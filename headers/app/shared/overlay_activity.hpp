#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/game_view.hpp"

namespace heatmate::app {

/// An activity that opens on top of another, and borrows its table.
class OverlayActivity : public Activity {
public:
    explicit OverlayActivity(GameView& view) : view_(view) {}
    /// The coach's job may hold on to the guest.
    ~OverlayActivity() override { view_.coach_state.cancel(); }

    Scene scene() const override {
        Scene scene = view_.scene();
        if (!view_.coach_state.is_busy())
            scene.reaches = reaches_on(view_.board());
        return scene;
    }
    InputState attention() const override {
        return view_.coach_state.is_busy() ? InputState::works : InputState::awaits_person;
    }
    bool interrupt() override { return view_.coach_state.interrupt(); }
    void tidy_up() override { view_.visit(longest_game); }
    GameView& view() const { return view_; }

protected:
    Context& context() const { return view_.context; }
    void leave() {
        tidy_up();
        context().go(Back{});
    }

private:
    GameView& view_;
};

} // namespace heatmate::app
