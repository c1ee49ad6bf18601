#pragma once

#include "platform/console.hpp"
#include "platform/terminal.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/view.hpp"

#include <optional>

namespace heatmate::views {

/// The board as a picture on the terminal's alternate screen. While it lives the terminal reports
/// keys, the mouse and pastes; afterwards all is as it was.
class FullscreenView final : public View {
public:
    explicit FullscreenView(platform::Console& console);
    ~FullscreenView() override { leave_screen(); }

    void present(const std::vector<Event>& events, const Scene& scene) override;
    bool take_input(const IntentSink& act) override;
    platform::Timeout next_change(const Scene& scene) const override;
    void release_terminal() override { leave_screen(); }
    void claim_terminal() override { enter_screen(); }

private:
    void enter_screen();
    void leave_screen();
    void act_on(const Input& input, const IntentSink& act);
    void paint();

    platform::Console& console_;
    std::optional<platform::RawMode> raw_mode_;
    InputDecoder decoder_;
    /// When a lone Escape is to be taken for the key.
    std::optional<Instant> escape_due_;
    ScreenState state_;
    /// What the terminal shows; none if that is not known.
    std::optional<Frame> frame_;
};

} // namespace heatmate::views
