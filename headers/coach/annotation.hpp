#pragma once

#include "coach/review.hpp"
#include "notation/pgn/pgn_game.hpp"

namespace heatmate::coach {

/// The record of a reviewed game with marks, comments, `[%eval]` and the better lines added. The
/// notes that it had stay, and a second review adds nothing twice.
PgnGame annotated(PgnGame record, const Review& review);

/// White's score after each move, by its `[%eval]` or by the rules where it ends the game. Empty
/// unless every move has one.
std::vector<Score> evaluations_in(const PgnGame& record);

/// What a move's notes say of it, as `annotated` writes them.
struct Annotation {
    Judgement judgement = Judgement::sound;
    std::vector<Theme> allowed{};
    std::vector<Theme> missed{};
};

Annotation annotation_of(const PgnMove& move);

} // namespace heatmate::coach
