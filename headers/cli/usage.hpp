#pragma once

#include "cli/subcommand.hpp"

#include <string>

namespace heatmate::cli {

/// A flag as the usage text shows it, such as "--fen FEN".
std::string synopsis_of(const CommandLineFlag& flag);
/// A subcommand's usage line, such as "heatmate perft DEPTH".
std::string synopsis_of(const Subcommand& subcommand);

/// The text that `--help` prints for a subcommand. The top-level help also lists all subcommands.
std::string help_for(const Subcommand& subcommand);

} // namespace heatmate::cli
