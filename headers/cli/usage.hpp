#pragma once

#include "cli/subcommand.hpp"

#include <string>

namespace heatmate::cli {

/// "--fen FEN".
std::string synopsis_of(const Flag& flag);
/// "heatmate perft DEPTH".
std::string synopsis_of(const Subcommand& subcommand);

/// What `--help` prints. That of the menu lists the other subcommands too.
std::string help_for(const Subcommand& subcommand);

} // namespace heatmate::cli
