#pragma once

#include "platform/event_waiter.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"

#include <functional>
#include <vector>

namespace heatmate::views {

using IntentSink = std::function<void(const Intent&)>;

/// A user interface, such as the full screen or the line-by-line view. It shows a session's events
/// and scenes, which are all that it sees, and turns input into intents.
class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    /// Shows the events since the last call, and the current scene.
    virtual void present(const std::vector<Event>& events, const Scene& scene) = 0;

    /// The panels that the view is showing, whose content is therefore worth working out.
    virtual std::vector<PanelId> visible_panels() const { return {}; }

    /// Whether the view should read input now. A script's lines are held back until the session
    /// waits for the user.
    virtual bool wants_input(const Scene& /*scene*/) const { return true; }

    /// Processes the input that has been read, up to one intent, which is passed to `act`. Returns
    /// whether there was any input.
    virtual bool take_input(const IntentSink& act) = 0;

    /// How long until the view must update by itself, as for a running clock. Empty if it need not.
    virtual platform::Timeout next_change(const Scene& /*scene*/) const { return std::nullopt; }

    /// For Ctrl-Z: restores the terminal before the program is suspended, and takes it over again
    /// afterwards.
    virtual void release_terminal() {}
    virtual void claim_terminal() {}
};

} // namespace heatmate::views
