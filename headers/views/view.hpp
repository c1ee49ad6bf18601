#pragma once

#include "platform/event_waiter.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"

#include <functional>
#include <vector>

namespace heatmate::views {

using IntentSink = std::function<void(const Intent&)>;

/// One way to show a session and to take its input. It sees only events and scenes.
class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    /// Shows what has happened since the last call, and how things stand now.
    virtual void present(const std::vector<Event>& events, const Scene& scene) = 0;

    /// Whether input is welcome now. A script's lines wait until a person must answer.
    virtual bool wants_input(const Scene& /*scene*/) const { return true; }

    /// Uses input that has been read, up to one intent of it. Says whether there was any.
    virtual bool take_input(const IntentSink& act) = 0;

    /// How long until the view has something to do by itself.
    virtual platform::Timeout next_change(const Scene& /*scene*/) const { return std::nullopt; }

    /// Around Ctrl-Z: gives the terminal back as it was, and takes it again.
    virtual void release_terminal() {}
    virtual void claim_terminal() {}
};

} // namespace heatmate::views
