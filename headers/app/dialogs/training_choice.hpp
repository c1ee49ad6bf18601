#pragma once

#include "app/shared/command.hpp"
#include "training/cards/card.hpp"
#include "training/cards/training_log.hpp"

namespace heatmate::app {

using DueCounts = EnumArray<training::CardKind, int, training::all_card_kinds.size()>;

int total_of(const DueCounts& counts);

/// A number of due exercises as the detail of a menu entry: "7 due", or nothing for none.
std::string due_detail(int count);

/// How many of the lessons or endings the user has been through.
Fraction chapters_done(training::CardKind kind, const training::TrainingLog& log);

/// The name of a kind of exercise in a menu, such as "My own mistakes".
std::string label_of(training::CardKind kind);

/// Asks which kind of exercise to practise. The user may also answer with a theme, such as "fork",
/// or choose a file.
void ask_what_to_practise(AppContext& context, const DueCounts& due);

/// The command `sync`.
CommandRows<AppContext> sync_command();

/// The commands `repertoire` and `prepare`.
CommandRows<AppContext> repertoire_commands();

/// The command `train`, for the screens without a game.
CommandRows<AppContext> train_command();

} // namespace heatmate::app
