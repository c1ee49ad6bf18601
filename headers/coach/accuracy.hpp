#pragma once

#include "core/color.hpp"
#include "core/score.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace heatmate::coach {

// The measures that Lichess publishes, so that the numbers mean what players expect.

/// A side's chances, from 0 to 100.
double win_percent(Score score);

/// From 0 to 100, for a move that lowers its player's chances by `drop` points.
double move_accuracy(double drop);

enum class Judgement : std::uint8_t { sound, inaccuracy, mistake, blunder };

/// The points of Win% that a move gives away, by its player's scores of the best move and of it.
double drop_between(Score best, Score played);
Judgement judgement_of(double drop);
/// By the drop; but to allow or to lose a forced mate counts even when all was decided.
Judgement judgement_of(Score best, Score played);
std::string name_of(Judgement judgement);

/// Each side's accuracy, from White's chances in every position of a game. A side that made no move
/// has none.
ByColor<std::optional<double>> game_accuracy(std::span<const double> white_chances,
                                             Color first_mover);

} // namespace heatmate::coach
