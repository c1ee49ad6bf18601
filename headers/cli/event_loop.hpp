#pragma once

#include "app/session.hpp"
#include "platform/console.hpp"

namespace heatmate::cli {

/// Runs a session until it ends. This is the one place that waits: for input, for the time and
/// for a bot, all at once.
app::Exit run_session(platform::Console& console, app::Surroundings surroundings,
                      app::Destination beginning);

} // namespace heatmate::cli
