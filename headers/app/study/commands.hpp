#pragma once

#include "app/shared/command.hpp"
#include "app/study/study_editor.hpp"

namespace heatmate::app {

/// Everything that can be typed in the study, moves aside.
const CommandTable<StudyEditor>& study_commands();

// Its parts.
CommandRows<StudyEditor> walking_commands();
CommandRows<StudyEditor> editing_commands();
CommandRows<StudyEditor> annotating_commands();
CommandRows<StudyEditor> analysing_commands();
CommandRows<StudyEditor> shelving_commands();

/// Whether the cursor is on a move; if not, it says so.
bool is_on_a_move(StudyEditor& editor);

/// Says which game has been opened and shows it, and lists the others if it is a file's first.
void introduce(StudyEditor& editor);

/// Takes a typed line that is no command: a move, many, or a game in PGN.
void enter_text(StudyEditor& editor, std::string_view text);
void enter_move(StudyEditor& editor, const TypedMove& typed);
/// They must be legal.
void enter_moves(StudyEditor& editor, const MoveList& moves);
/// Goes on with what waits behind a bad move.
void enter_rest(StudyEditor& editor, std::string_view /*unused*/);
/// The command `save`.
void save_study(StudyEditor& editor, std::string_view typed);

/// Opens a file, a FEN or pasted PGN in the place of what is open.
void load_into(StudyEditor& editor, std::string_view text);

} // namespace heatmate::app
