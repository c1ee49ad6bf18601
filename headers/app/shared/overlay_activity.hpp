#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/game_view.hpp"

namespace heatmate::app {

/// An activity that opens on top of another and borrows its game view, as a review does over a
/// game.
class OverlayActivity : public Activity {
public:
    explicit OverlayActivity(GameView& view) : view_(view) {}
    /// Cancels the coach's background job, which may still refer to this overlay.
    ~OverlayActivity() override { view_.coach_state.cancel(); }

    Scene scene() const override {
        Scene scene = view_.scene();
        if (!view_.coach_state.is_busy())
            scene.destinations = destinations_on(view_.board());
        return scene;
    }
    InputReadiness input_state() const override {
        return view_.coach_state.is_busy() ? InputReadiness::works : InputReadiness::awaits_person;
    }
    bool interrupt() override { return view_.coach_state.interrupt(); }
    void restore_view() override { view_.visit(longest_game); }
    GameView& view() const { return view_; }

protected:
    AppContext& context() const { return view_.context; }
    void leave() {
        restore_view();
        context().go(GoBack{});
    }

private:
    GameView& view_;
};

} // namespace heatmate::app
