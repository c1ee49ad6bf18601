#pragma once

#include "core/color.hpp"
#include "core/score.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace heatmate::coach {

// Win%, accuracy and move classification, by the formulas that Lichess publishes, so that the
// numbers mean what players expect.

/// Converts a side's score to its winning chances (Lichess's Win%), from 0 to 100.
double win_percent(Score score);

/// The accuracy, from 0 to 100, of a move that lowers its player's Win% by `drop` points.
double move_accuracy(double drop);

/// The classification of a move by how much it gave away.
enum class MoveClassification : std::uint8_t { sound, inaccuracy, mistake, blunder };

/// The points of Win% that a move loses against the best move. Both scores are from the mover's
/// point of view.
double drop_between(Score best, Score played);
MoveClassification judgement_of(double drop);
/// Classifies a move by the Win% that it loses. Allowing or missing a forced mate counts as an
/// error even when the game was already decided.
MoveClassification judgement_of(Score best, Score played);
std::string name_of(MoveClassification judgement);

/// Each side's accuracy over a game, computed from White's Win% in every position. A side that made
/// no move has no accuracy.
ByColor<std::optional<double>> game_accuracy(std::span<const double> white_chances,
                                             Color first_mover);

} // namespace heatmate::coach
