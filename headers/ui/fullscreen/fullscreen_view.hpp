#pragma once

#include "platform/terminal.hpp"
#include "ui/console.hpp"
#include "ui/fullscreen/controls.hpp"
#include "ui/view/view.hpp"

#include <optional>

namespace heatmate::ui {

/// The board as a picture on the terminal's alternate screen. While it lives the terminal reports
/// keys, the mouse and pastes; afterwards all is as it was.
class FullscreenView final : public View {
public:
    explicit FullscreenView(Console& console);
    ~FullscreenView() override;

    void present(Session& session) override;
    bool take_input(Session& session) override;
    platform::Timeout next_change(const Session& session) const override;
    void release_terminal() override { leave_screen(); }
    void claim_terminal() override { enter_screen(); }

private:
    void enter_screen();
    void leave_screen();
    void act_on(const Input& input, Session& session);
    void paint();

    Console& console_;
    std::optional<platform::RawMode> raw_mode_;
    InputDecoder decoder_;
    /// When a lone Escape is to be taken for the key.
    std::optional<Instant> escape_due_;
    Controls controls_;
    ScreenState state_;
    /// What the terminal shows; none if that is not known.
    std::optional<Frame> frame_;
};

} // namespace heatmate::ui
