#pragma once

#include "cli/subcommand.hpp"
#include "platform/console.hpp"

#include <span>
#include <string>

namespace heatmate::cli {

/// Runs a command line, without the program's own name, and reports whatever goes wrong.
ExitStatus run_program(std::span<const std::string> words, platform::Console& console);

} // namespace heatmate::cli
