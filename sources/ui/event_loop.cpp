
#include "ui/event_loop.hpp"

#include "platform/signals.hpp"
#include "platform/waiter.hpp"
#include "ui/fullscreen/fullscreen_view.hpp"
#include "ui/session.hpp"
#include "ui/view/editing_view.hpp"
#include "ui/view/line_view.hpp"
#include "ui/view/view.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

namespace heatmate::ui {
namespace {

enum class ViewKind : std::uint8_t { lines, editing, fullscreen };

ViewKind view_kind_for(const Settings& settings, const platform::Environment& environment) {
    const bool is_interactive = environment.input_is_terminal && environment.has_capable_terminal();
    if (!is_interactive || settings.style == Style::speech)
        return ViewKind::lines;
    return settings.fullscreen == Switch::on ? ViewKind::fullscreen : ViewKind::editing;
}

void explain_missing_fullscreen(const Settings& settings, Console& console) {
    const platform::Environment& environment = console.environment;
    if (settings.fullscreen == Switch::off || settings.style == Style::speech ||
        view_kind_for(settings, environment) == ViewKind::fullscreen)
        return;
    const bool has_terminal = environment.input_is_terminal && environment.output_is_terminal;
    console.errors << "heatmate: using the line view, since "
                   << (has_terminal ? "this terminal (TERM) cannot draw a full screen"
                                    : "a full screen needs a terminal")
                   << '\n';
}

std::unique_ptr<View> make_view(ViewKind kind, Console& console) {
    if (kind == ViewKind::fullscreen)
        return std::make_unique<FullscreenView>(console);
    if (kind == ViewKind::editing)
        return std::make_unique<EditingView>(console);
    return std::make_unique<LineView>(console);
}

platform::Timeout sooner_of(platform::Timeout one, platform::Timeout other) {
    return one && other ? std::min(one, other) : one ? one : other;
}

void attend_to_signals(Session& session, View& view) {
    while (const auto signal = platform::take_signal()) {
        switch (*signal) {
        case platform::Signal::terminate: session.quit(); break;
        case platform::Signal::interrupt: session.interrupt(); break;
        case platform::Signal::resize: break;
        case platform::Signal::suspend:
            view.release_terminal();
            platform::suspend_process();
            view.claim_terminal();
            break;
        }
    }
}

/// Acts on one line of input, or else waits for something to happen.
void advance(Session& session, View& view, platform::LineReader& input,
             const platform::Waiter& waiter) {
    const bool wants_input = view.wants_input(session);
    if (wants_input && view.take_input(session))
        return;
    if (wants_input && input.at_end())
        session.quit();
    else if (waiter.wait(wants_input ? &input.source() : nullptr,
                         sooner_of(session.next_tick(), view.next_change(session))))
        input.fill();
}

} // namespace

Exit run_session(Console& console, Surroundings surroundings, Beginning beginning) {
    const platform::Waiter waiter;
    const platform::SignalCatcher catcher(waiter);
    surroundings.wake = [&waiter] { waiter.wake(); };
    Session session(std::move(surroundings), std::move(beginning));

    explain_missing_fullscreen(session.settings(), console);
    std::optional<ViewKind> kind;
    std::unique_ptr<View> view;
    while (true) {
        if (const ViewKind wanted = view_kind_for(session.settings(), console.environment);
            wanted != kind) {
            view.reset();
            view = make_view(*(kind = wanted), console);
        }
        view->present(session);
        if (!console.out)
            session.quit();
        if (session.exit())
            return *session.exit();
        advance(session, *view, console.input, waiter);
        attend_to_signals(session, *view);
        session.tick();
    }
}

} // namespace heatmate::ui
