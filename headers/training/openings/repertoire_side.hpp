#pragma once

#include "core/color.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <optional>
#include <vector>

namespace heatmate::training {

/// For each chapter of a file, the side whose repertoire it is.
///
/// A chapter plainly belongs to a side by its `Orientation` tag, by giving that side one move and
/// the other several, or by a title such as "Caro-Kann for Black". Any other goes by weaker signs,
/// and last by what is likely for the whole file.
///
/// If the person has named a side, all chapters are for it. Only in a file that plainly has
/// chapters for both do those of the other side get none.
std::vector<std::optional<Color>> sides_of(const std::vector<PgnGame>& chapters,
                                           std::optional<Color> named);

} // namespace heatmate::training
