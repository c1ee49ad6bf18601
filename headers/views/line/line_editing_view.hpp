#pragma once

#include "platform/console.hpp"
#include "platform/event_waiter.hpp"
#include "platform/terminal.hpp"
#include "views/line/line_view.hpp"
#include "views/terminal/input_decoder.hpp"
#include "views/terminal/line_editor.hpp"

#include <optional>
#include <string>

namespace heatmate::views {

/// The line-by-line view with line editing, for a capable terminal. The prompt stays below the
/// output, the clock in it keeps running, and the arrow keys edit the line and recall earlier ones.
class LineEditingView final : public LineView {
public:
    using LineView::LineView;
    ~LineEditingView() override { show_line(""); }

    void present(const std::vector<Event>& events, const Scene& scene) override;
    bool take_input(const IntentSink& act) override;
    platform::Timeout next_change(const Scene& scene) const override;
    void release_terminal() override;
    void claim_terminal() override { raw_mode_.emplace(); }

private:
    std::string prompt_line() const;
    void show_line(const std::string& line);

    std::optional<platform::RawMode> raw_mode_{std::in_place};
    InputDecoder decoder_;
    Instant last_byte_{};
    LineEditor editor_;
    std::string prompt_;
    /// The prompt line as it was last written to the terminal, including the codes that position
    /// the cursor.
    std::string shown_;
};

} // namespace heatmate::views
