#pragma once

#include "core/color.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <optional>
#include <vector>

namespace heatmate::training {

/// Decides for each chapter (game) of a PGN file which colour's opening repertoire it belongs to.
///
/// A chapter clearly belongs to a colour by its `Orientation` tag, by giving that colour one move
/// where the other has several, or by a title such as "Caro-Kann for Black". Other chapters are
/// assigned by weaker signs, and last by what is likely for the whole file.
///
/// If the user has named a colour, all chapters get it. The exception is a file with clear chapters
/// for both colours: there the other colour's chapters get none.
std::vector<std::optional<Color>> sides_of(const std::vector<PgnGame>& chapters,
                                           std::optional<Color> named);

} // namespace heatmate::training
