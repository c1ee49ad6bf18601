#pragma once

#include "platform/console.hpp"
#include "platform/terminal.hpp"
#include "views/fullscreen/frame.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/terminal/input_decoder.hpp"
#include "views/view.hpp"

#include <optional>

namespace heatmate::views {

/// The full-screen view, which draws the board on the terminal's alternate screen. While it exists
/// the terminal reports keys, the mouse and pastes; its destructor restores the terminal.
class FullscreenView final : public View {
public:
    explicit FullscreenView(platform::Console& console);
    ~FullscreenView() override { leave_screen(); }

    void present(const std::vector<Event>& events, const Scene& scene) override;
    std::vector<PanelId> visible_panels() const override {
        return frame_ ? frame_->visible_panels : std::vector<PanelId>();
    }
    bool take_input(const IntentSink& act) override;
    platform::Timeout next_change(const Scene& scene) const override;
    void release_terminal() override { leave_screen(); }
    void claim_terminal() override { enter_screen(); }

private:
    void enter_screen();
    void leave_screen();
    void act_on(const Input& input, const IntentSink& act);
    void advance_glide();
    void paint();

    platform::Console& console_;
    std::optional<platform::RawMode> raw_mode_;
    InputDecoder decoder_;
    /// The time at which a lone Escape byte counts as the Escape key, and not as the start of a
    /// sequence.
    std::optional<Instant> escape_due_;
    ScreenState state_;
    /// The frame that is now on the terminal. Empty if that is unknown, which forces a full redraw.
    std::optional<ScreenFrame> frame_;
    PictureSupport picture_support_;
    PictureWriter picture_writer_;
    /// Whether the terminal has been asked about images since the screen was last cleared.
    bool has_asked_ = false;
    Instant glide_start_{};
    /// Whether the last input put down a dragged piece, which is thus at its square already.
    bool has_dropped_piece_ = false;
};

} // namespace heatmate::views
