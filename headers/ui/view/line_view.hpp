#pragma once

#include "storage/settings.hpp"
#include "ui/console.hpp"
#include "ui/events.hpp"
#include "ui/session.hpp"
#include "ui/view/view.hpp"

#include <string>
#include <vector>

namespace heatmate::ui {

/// The view that prints line after line and reads whole lines: for pipes, simple terminals and
/// screen readers. It sends no escape sequence but for colour.
class LineView : public View {
public:
    explicit LineView(Console& console) : console_(console) {}
    ~LineView() override;

    void present(Session& session) override;
    bool wants_input(const Session& session) const override;
    bool take_input(Session& session) override;

protected:
    Console& console() const { return console_; }
    void print(const std::vector<Event>& events, const Settings& settings);
    /// The session's prompt, with the clock of a person who is to move.
    static std::string prompt_with_clock(const Session& session);

private:
    void close_prompt();

    Console& console_;
    bool has_prompted_ = false;
    bool is_mid_line_ = false;
};

} // namespace heatmate::ui
