#pragma once

#include "cli/subcommand.hpp"
#include "platform/console.hpp"

#include <span>
#include <string>

namespace heatmate::cli {

/// Runs Heatmate with these command-line arguments (without the program's name), and reports any
/// error.
ExitStatus run_program(std::span<const std::string> words, platform::Console& console);

} // namespace heatmate::cli
