#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/game_panels.hpp"
#include "app/shared/game_view.hpp"

namespace heatmate::app {

/// An activity that opens on top of another and borrows its game view, as a review does over a
/// game.
class OverlayActivity : public Activity {
public:
    explicit OverlayActivity(GameView& view) : view_(view) {}
    /// Cancels the coach's background job, which may still refer to this overlay.
    ~OverlayActivity() override { view_.coach_state.job.cancel(); }

    Scene scene() const override { return coached_scene(view_); }
    InputReadiness input_state() const override { return view_.coach_state.input_state(); }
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
