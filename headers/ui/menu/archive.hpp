#pragma once

#include "ui/context.hpp"

namespace heatmate::ui {

/// Goes on with the unfinished game that was played last, of those that no other copy is playing.
Complaint continue_last_game(Context& context, const Action& on_back);

/// Lists the unfinished games to go on with, unless there is just one.
void ask_game_to_continue(Context& context);

/// Lists the finished games and the record against each bot, and reviews the game that is chosen.
void show_archive(Context& context);

} // namespace heatmate::ui
