#pragma once

#include "ui/context.hpp"
#include "ui/question.hpp"

namespace heatmate::ui {

/// Asks the main menu's question. Every other part of the menu is reached from its answers.
void show_main_menu(Context& context);

/// The way back to it.
Action back_to_main_menu(Context& context);

} // namespace heatmate::ui
