#pragma once

#include "app/shared/destination.hpp"
#include "cli/arguments.hpp"

#include <vector>

namespace heatmate::cli {

// Code shared by the interactive subcommands, such as `play` and `study`.

std::vector<CommandLineFlag> with_view_flags(std::vector<CommandLineFlag> flags);

/// Runs an interactive session that opens on the screen `beginning`, configured by the flags and
/// the settings.
ExitStatus run_from(app::Destination beginning, const CommandLine& arguments,
                    platform::Console& console);

} // namespace heatmate::cli
