#pragma once

#include "coach/review.hpp"
#include "notation/pgn/pgn_game.hpp"

namespace heatmate::coach {

/// The record of a reviewed game with marks, comments, `[%eval]` and the better lines added. What
/// people wrote stays, and the verdicts of an earlier review by the coach give way.
PgnGame annotated(PgnGame record, const Review& review);

/// Takes off a move what an engine said of it: its `[%eval]`, and the verdict of the coach or of
/// Lichess with its mark and its better line. Says whether there was any.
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
