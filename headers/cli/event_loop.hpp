#pragma once

#include "app/session.hpp"
#include "platform/console.hpp"

namespace heatmate::cli {

/// The main loop: runs an interactive session until it ends, waiting at once for user input, timers
/// and a bot's move.
app::SessionEnd run_session(platform::Console& console, app::SessionConfig config,
                            app::Destination beginning);

} // namespace heatmate::cli
