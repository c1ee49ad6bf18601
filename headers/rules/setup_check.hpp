#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <optional>

namespace heatmate {

/// Returns an error if a position's material is impossible: a wrong number of kings, too many pawns
/// or pieces, or a pawn on a back rank.
std::optional<Error> find_impossible_material(const PositionSetup& setup);

/// The castling rights of a setup for which the king and the rook really stand on their starting
/// squares.
CastlingRights plausible_castling_rights(const PositionSetup& setup);

/// The two-square pawn advance that a setup's en passant square implies, if the position is
/// consistent with it.
std::optional<Move> plausible_double_step(const PositionSetup& setup);

} // namespace heatmate
