#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <optional>

namespace heatmate {

/// Says what is wrong with the men of a description: the number of kings, pawns or men, or a pawn
/// on a back rank.
std::optional<Error> find_impossible_material(const Setup& setup);

/// The claimed rights for which king and rook are really at home.
CastlingRights plausible_castling_rights(const Setup& setup);

/// The pawn move that the en passant square speaks of, if the position bears it out.
std::optional<Move> plausible_double_step(const Setup& setup);

} // namespace heatmate
