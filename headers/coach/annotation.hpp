#pragma once

#include "coach/review.hpp"
#include "notation/pgn/pgn_game.hpp"

namespace heatmate::coach {

/// Adds a review to a PGN game: NAGs, comments, `[%eval]` scores and the better lines as
/// variations. Existing annotations stay, and a move that the coach has explained before is not
/// explained again.
PgnGame annotated(PgnGame record, const GameReview& review);

/// Removes engine annotations from a PGN move: its `[%eval]`, and any verdict comment by the coach
/// or by Lichess. If there was one, also removes `?!`, `?` or `??`, and returns true. Variations
/// stay, since a person may have written them.
bool remove_review(PgnMove& move);

/// White's score after each move of a PGN game, read from `[%eval]`, or given by the rules if the
/// move ends the game. The result is empty unless every move has a score. ChessBase's centipawns
/// are recognised by having no decimal point.
std::vector<Score> evaluations_in(const PgnGame& record);

/// The classification of a PGN move by its mark: `?!`, `?` or `??`. Any other move is sound.
MoveClassification marked_judgement_of(const PgnMove& move);

} // namespace heatmate::coach
