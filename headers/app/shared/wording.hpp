#pragma once

#include "engine/report.hpp"
#include "notation/move_reader.hpp"
#include "rules/outcome.hpp"
#include "scene/widget.hpp"
#include "storage/game_store.hpp"

#include <string>

namespace heatmate::app {

/// The message for a refused move, such as "Illegal move: ...".
Text fixed_line_for(const MoveError& refusal);

/// The message that lists a selected piece's moves, such as "It can play Nf3 or Nh3."
Text fixed_line_for(const Board& board, const SelectedPiece& piece);
/// The message for the end of a game, such as "Result: 1-0 (checkmate)".
Text fixed_line_for(const Outcome& outcome);

/// A rating change as text: "(+12)" when written, and "up 12" when spoken.
Text change_text(int points);

/// A record of results as text, such as "2 wins, 1 draw, 0 losses".
std::string track_record_text(const TrackRecord& record);

/// A search report as text, such as "depth 12, +0.35: 3. Nf3 Nc6 4. Bb5". The score is from White's
/// point of view.
Text thoughts_text(const Board& board, const engine::Report& report);

} // namespace heatmate::app
