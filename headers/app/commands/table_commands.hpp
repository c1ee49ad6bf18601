#pragma once

#include "app/shared/command.hpp"
#include "app/shared/table.hpp"

#include <string_view>

namespace heatmate::app {

// The commands that need only a table. An activity takes those that it wants into its own.

CommandRows<Table> looking_commands();
CommandRows<Table> asking_commands();
CommandRows<Table> stepping_commands();
CommandRows<Table> leaving_commands();

/// Shows the position after so many plies, with what the game's document says of it.
void step_to(Table& table, std::size_t ply);

void give_hint(Table& table);
void tell_threats(Table& table);
void show_evaluation(Table& table);

/// The page for "", "all", "rules" or the name of one of `commands`.
Page help_on(std::string_view topic, const Commands& commands);

} // namespace heatmate::app
