#pragma once

#include "app/shared/destination.hpp"
#include "cli/arguments.hpp"

#include <vector>

namespace heatmate::cli {

// What the subcommands share at which a person sits down.

std::vector<Flag> with_view_flags(std::vector<Flag> flags);

/// Runs a session that begins there, as the flags and the settings say.
ExitStatus run_from(app::Destination beginning, const Arguments& arguments,
                    platform::Console& console);

} // namespace heatmate::cli
