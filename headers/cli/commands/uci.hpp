#pragma once

#include "cli/arguments.hpp"
#include "platform/console.hpp"

#include <string_view>

namespace heatmate::cli {

/// Runs as a UCI engine on the console until `quit` or the end of input. `first_line` is a command
/// that the caller has already read.
ExitStatus run_uci(const CommandLine& arguments, platform::Console& console,
                   std::string_view first_line = "");

} // namespace heatmate::cli
