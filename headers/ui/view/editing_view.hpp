#pragma once

#include "platform/terminal.hpp"
#include "platform/waiter.hpp"
#include "ui/console.hpp"
#include "ui/session.hpp"
#include "ui/terminal/input_decoder.hpp"
#include "ui/terminal/line_editor.hpp"
#include "ui/view/line_view.hpp"

#include <optional>
#include <string>

namespace heatmate::ui {

/// The line view at a capable terminal. The prompt stays under whatever is printed, its clock
/// runs, and the arrow keys edit and recall the line.
class EditingView final : public LineView {
public:
    explicit EditingView(Console& console);
    ~EditingView() override;

    void present(Session& session) override;
    bool take_input(Session& session) override;
    platform::Timeout next_change(const Session& session) const override;
    void release_terminal() override;
    void claim_terminal() override;

private:
    std::string prompt_line(const Session& session) const;
    void show_line(const std::string& line);

    std::optional<platform::RawMode> raw_mode_;
    InputDecoder decoder_;
    LineEditor editor_;
    /// The bottom line as it stands on the screen, with the move to the cursor.
    std::string shown_;
};

} // namespace heatmate::ui
