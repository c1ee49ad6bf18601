#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// Reads the third field of a FEN into a setup that has its men. A field that only Chess960 can
/// explain changes the variant.
std::optional<Error> read_castling_field(std::string_view field, Setup& setup);

std::string castling_field_of(const Setup& setup);

} // namespace heatmate
