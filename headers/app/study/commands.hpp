#pragma once

#include "app/shared/command.hpp"
#include "app/study/notebook.hpp"

namespace heatmate::app {

/// Everything that can be typed in the study, moves aside.
const CommandTable<Notebook>& study_commands();

// Its parts.
CommandRows<Notebook> walking_commands();
CommandRows<Notebook> editing_commands();
CommandRows<Notebook> annotating_commands();
CommandRows<Notebook> analysing_commands();
CommandRows<Notebook> shelving_commands();

/// Whether the cursor is on a move; if not, it says so.
bool is_on_a_move(Notebook& notebook);

/// Says which game has been opened and shows it, and lists the others if it is a file's first.
void introduce(Notebook& notebook);

/// Takes a typed line that is no command: a move, many, or a game in PGN.
void enter_text(Notebook& notebook, std::string_view text);
void enter_move(Notebook& notebook, const TypedMove& typed);
/// They must be legal.
void enter_moves(Notebook& notebook, const MoveList& moves);
/// Goes on with what waits behind a bad move.
void enter_rest(Notebook& notebook, std::string_view /*unused*/);
/// The command `save`.
void save_study(Notebook& notebook, std::string_view typed);

/// Opens a file, a FEN or pasted PGN in the place of what is open.
void load_into(Notebook& notebook, std::string_view text);

} // namespace heatmate::app
