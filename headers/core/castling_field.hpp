#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// Reads the castling field of a FEN into a setup whose pieces are already placed. If the field
/// only makes sense in Chess960, the setup's variant becomes Chess960.
std::optional<Error> read_castling_field(std::string_view field, PositionSetup& setup);

std::string castling_field_of(const PositionSetup& setup);

} // namespace heatmate
