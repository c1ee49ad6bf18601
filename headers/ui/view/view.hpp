#pragma once

#include "platform/waiter.hpp"
#include "ui/session.hpp"

#include <optional>

namespace heatmate::ui {

/// One way to show a session and to take its input.
class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    /// Shows what has happened since the last call.
    virtual void present(Session& session) = 0;
    /// Whether input is welcome now. A script's lines wait until a person must answer.
    virtual bool wants_input(const Session& /*session*/) const { return true; }
    /// Acts on input that has been read, up to one line of it. Says whether there was any.
    virtual bool take_input(Session& session) = 0;
    /// How long until the view has something to do by itself.
    virtual platform::Timeout next_change(const Session& /*session*/) const { return std::nullopt; }

    /// Around Ctrl-Z: gives the terminal back as it was, and takes it again.
    virtual void release_terminal() {}
    virtual void claim_terminal() {}
};

} // namespace heatmate::ui
