#pragma once

#include "platform/console.hpp"
#include "views/view.hpp"

#include <string>

namespace heatmate::views {

/// The view that prints line after line and reads whole lines: for pipes, simple terminals and
/// screen readers. It sends no escape sequences except for colour.
class LineView : public View {
public:
    explicit LineView(platform::Console& console) : console_(console) {}
    ~LineView() override;

    void present(const std::vector<Event>& events, const Scene& scene) override;
    bool wants_input(const Scene& scene) const override;
    bool take_input(const IntentSink& act) override;

protected:
    platform::Console& console() const { return console_; }
    /// The prompt, followed by the thinking bot's current line and the clock of the side to move.
    std::string whole_prompt(const Scene& scene) const;

private:
    void close_prompt();

    platform::Console& console_;
    bool has_prompted_ = false;
    bool is_mid_line_ = false;
};

} // namespace heatmate::views
