
#include "cli/event_loop.hpp"

#include "cli/subcommand.hpp"
#include "platform/signals.hpp"
#include "views/fullscreen/fullscreen_view.hpp"
#include "views/line/line_editing_view.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

namespace heatmate::cli {
namespace {

enum class ViewKind : std::uint8_t { lines, editing, fullscreen };

ViewKind view_kind_for(const Appearance& appearance, const platform::Environment& environment) {
    const bool is_interactive = environment.input_is_terminal && environment.has_capable_terminal();
    if (!is_interactive || appearance.style == DisplayStyle::speech)
        return ViewKind::lines;
    return appearance.fullscreen == OnOff::on ? ViewKind::fullscreen : ViewKind::editing;
}

void explain_missing_fullscreen(const Appearance& appearance, platform::Console& console) {
    const platform::Environment& environment = console.environment;
    if (!appearance.wants_full_screen() ||
        view_kind_for(appearance, environment) == ViewKind::fullscreen)
        return;
    const bool has_terminal = environment.input_is_terminal && environment.output_is_terminal;
    const std::string reason = has_terminal ? "this terminal (TERM) cannot draw a full screen"
                                            : "a full screen needs a terminal";
    report(console, "using the line view, since " + reason);
}

std::unique_ptr<views::View> make_view(ViewKind kind, platform::Console& console) {
    if (kind == ViewKind::fullscreen)
        return std::make_unique<views::FullscreenView>(console);
    if (kind == ViewKind::editing)
        return std::make_unique<views::LineEditingView>(console);
    return std::make_unique<views::LineView>(console);
}

void attend_to_signals(app::Session& session, views::View& view) {
    while (const auto signal = platform::take_signal()) {
        switch (*signal) {
        case platform::Signal::terminate: session.handle(intent::Quit{}); break;
        case platform::Signal::interrupt: session.interrupt(); break;
        case platform::Signal::resize: break;
        case platform::Signal::resume:
            view.release_terminal();
            view.claim_terminal();
            break;
        case platform::Signal::suspend:
            view.release_terminal();
            platform::suspend_process();
            view.claim_terminal();
            break;
        }
    }
}

/// Acts on one piece of input, or else waits for something to happen.
void advance(app::Session& session, const Scene& scene, views::View& view,
             platform::LineReader& input, const platform::EventWaiter& waiter) {
    const bool wants_input = view.wants_input(scene);
    if (wants_input && view.take_input([&](const Intent& intent) { session.handle(intent); }))
        return;
    if (wants_input && input.at_end())
        session.handle(intent::Quit{});
    else if (waiter.wait(wants_input ? &input.source() : nullptr,
                         platform::sooner_of(session.next_tick(), view.next_change(scene))))
        input.fill();
}

} // namespace

app::SessionEnd run_session(platform::Console& console, app::SessionConfig config,
                            app::Destination beginning) {
    const platform::EventWaiter waiter;
    const platform::SignalCatcher catcher(waiter);
    config.has_keyboard = console.environment.input_is_terminal;

    config.wake = [&waiter] { waiter.wake(); };
    app::Session session(std::move(config), std::move(beginning));

    explain_missing_fullscreen(session.scene().appearance, console);
    std::optional<ViewKind> kind;
    std::unique_ptr<views::View> view;
    while (true) {
        const Scene scene = session.scene();
        if (const ViewKind wanted = view_kind_for(scene.appearance, console.environment);
            wanted != kind) {
            view.reset();
            view = make_view(*(kind = wanted), console);
        }
        view->present(session.take_events(), scene);
        session.set_visible_panels(view->visible_panels());
        if (!console.out)
            session.handle(intent::Quit{});
        if (session.exit())
            return *session.exit();
        advance(session, scene, *view, console.input, waiter);
        attend_to_signals(session, *view);
        session.tick();
    }
}

} // namespace heatmate::cli
