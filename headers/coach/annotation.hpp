#pragma once

#include "coach/review.hpp"
#include "notation/pgn/pgn_game.hpp"

namespace heatmate::coach {

/// The record of a reviewed game with marks, comments, `[%eval]` and the better lines added. The
/// notes that it had stay, and a move that the coach has explained before is not explained again.
PgnGame annotated(PgnGame record, const GameReview& review);

/// Takes off a move what an engine said of it: its `[%eval]`, and the verdict of the coach or of
/// Lichess. If there was any, its `?!`, `?` or `??` goes too, and the answer is true. Variations
/// stay, since a person may have written them.
bool remove_review(PgnMove& move);

/// White's score after each move, by its `[%eval]` or by the rules where it ends the game. Empty
/// unless every move has one. ChessBase's centipawns are told from pawns by their lack of a point.
std::vector<Score> evaluations_in(const PgnGame& record);

/// What a move's notes say of it, as `annotated` writes them.
struct Annotation {
    Judgement judgement = Judgement::sound;
    std::vector<Theme> allowed{};
    std::vector<Theme> missed{};
};

Annotation annotation_of(const PgnMove& move);

} // namespace heatmate::coach
