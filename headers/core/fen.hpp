#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// Parses a FEN leniently, as people paste it. Fields after the board may be missing. Quotes, a
/// label, underscores for spaces, a URL in front and EPD operations behind are all accepted.
///
/// Whatever `variant` says, the position is Chess960 if its castling rights name the file of a
/// rook, and that rook or its king is off its usual square.
Expected<PositionSetup> parse_fen(std::string_view text, Variant variant = Variant::standard);

/// Writes a position as X-FEN: a castling right is written as its rook's file only if another rook
/// stands between that rook and the corner.
std::string to_fen(const PositionSetup& setup);

} // namespace heatmate
