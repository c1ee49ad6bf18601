#pragma once

#include "app/session.hpp"
#include "platform/console.hpp"

namespace heatmate::cli {

/// Runs a session until it ends. It waits for input, the time and a bot, all at once.
app::Exit run_session(platform::Console& console, app::SessionConfig config,
                      app::Destination beginning);

} // namespace heatmate::cli
