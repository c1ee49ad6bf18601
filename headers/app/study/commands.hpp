#pragma once

#include "app/shared/command.hpp"
#include "app/study/study_editor.hpp"

namespace heatmate::app {

/// Every command that can be typed on the analysis board (the study). Moves are handled separately.
const CommandTable<StudyEditor>& study_commands();

// The groups of commands that make up `study_commands`.
CommandRows<StudyEditor> variation_commands();
CommandRows<StudyEditor> edit_commands();
CommandRows<StudyEditor> annotation_commands();
CommandRows<StudyEditor> engine_commands();
CommandRows<StudyEditor> study_file_commands();
CommandRows<StudyEditor> mistake_commands();
CommandRows<StudyEditor> gap_commands();

/// The plies of the reviewed game's mistakes, in the order of the game: the user's, if one side is
/// theirs. If there are none, the inaccuracies.
std::vector<std::size_t> mistakes_to_visit(const GameView& view);

/// Reviews the game if that is still to do, and goes to the user's first mistake.
void go_to_first_mistake(StudyEditor& editor);

/// The analysis board's screen: the board, the coach, and the moves with the panels behind them.
Scene scene_of(StudyEditor& editor);

/// Whether the study's cursor is on a move. At the start of the game it tells the user so, and
/// returns false.
bool is_on_a_move(StudyEditor& editor);

/// Announces and shows the game that was just opened. If it is the first of several in a file, the
/// others are listed.
void introduce(StudyEditor& editor);

/// Handles a line typed in the study that is not a command: a move, several moves, or a game in
/// PGN.
void enter_text(StudyEditor& editor, std::string_view text);
void enter_move(StudyEditor& editor, const TypedMove& typed);
/// Plays moves from the current position into the study's move tree. The moves must be legal.
void enter_moves(StudyEditor& editor, const MoveList& moves);
/// The command `rest`: resumes entering the moves that were held back after an illegal move.
void enter_rest(StudyEditor& editor, std::string_view /*unused*/);
/// The study's command `save`: writes the game back to its own PGN file, or to the file that is
/// named.
void save_study(StudyEditor& editor, std::string_view typed);

/// Opens a PGN file, a FEN or pasted PGN in the study, replacing what is open.
void load_into(StudyEditor& editor, std::string_view text);

} // namespace heatmate::app
