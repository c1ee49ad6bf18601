#pragma once

#include "app/shared/activity.hpp"

#include <string_view>

namespace heatmate::app {

inline constexpr std::string_view how_to_move =
    "Type a move as two squares (e2 e4), in words (knight to f3), or as books do (Nf3). The square "
    "of one of your pieces shows where it can go.";

/// The short help page of a screen.
TextPage first_help(const HelpOverview& overview, const AvailableCommands& commands);

/// The help page for a topic: "" (the names of all commands), "all", "rules", or a command.
TextPage help_on(std::string_view topic, const AvailableCommands& commands);

/// The commands of a table, followed by those that work everywhere.
AvailableCommands with_global_commands(const Commands& commands);

} // namespace heatmate::app
