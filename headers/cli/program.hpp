#pragma once

#include "cli/subcommand.hpp"
#include "ui/console.hpp"

#include <span>
#include <string>

namespace heatmate::cli {

/// Runs a command line, without the program's own name, and reports whatever goes wrong.
Status run_program(std::span<const std::string> words, ui::Console& console);

} // namespace heatmate::cli
