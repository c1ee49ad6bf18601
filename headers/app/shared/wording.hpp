#pragma once

#include "engine/report.hpp"
#include "notation/board_words.hpp"
#include "notation/move_reader.hpp"
#include "rules/outcome.hpp"
#include "scene/text.hpp"
#include "storage/game_store.hpp"

#include <string>

namespace heatmate::app {

/// One of Heatmate's own sentences, whose moves are put into words for a listener. Nothing that a
/// person wrote may be in it: a file can be named like a move.
inline Text with_moves(const std::string& sentence) {
    return {sentence, with_moves_in_words(sentence)};
}

/// "Illegal move: ...".
Text line_for(const MoveError& refusal);

/// "It can play Nf3 or Nh3."
Text line_for(const Board& board, const SelectedPiece& piece);
/// "Result: 1-0 (checkmate)".
Text line_for(const Outcome& outcome);

/// "Black is better, by 1.8 pawns". A listener would lose the sign of a number.
std::string score_in_words(Score for_white);

/// "(+12)", or "up 12".
Text change_text(int points);

/// "2 wins, 1 draw, 0 losses".
std::string track_record_text(const TrackRecord& record);

/// "depth 12, +0.35: 3. Nf3 Nc6 4. Bb5", with the score for White.
std::string thoughts_text(const Board& board, const engine::Report& report);

} // namespace heatmate::app
