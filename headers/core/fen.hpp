#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// Reads a FEN as people paste it: fields after the board may be missing, and quotes, a label,
/// underscores, a web address in front and EPD operations behind are all understood.
Expected<Setup> parse_fen(std::string_view text);

/// The same where the variant is known. Without that, a FEN is of Chess960 only if its castling
/// rights name the file of a rook, and that rook or its king is off its usual square.
Expected<Setup> parse_fen(std::string_view text, Variant variant);

/// X-FEN: a castling right is its rook's file only where another rook stands outside that one.
std::string to_fen(const Setup& setup);

} // namespace heatmate
