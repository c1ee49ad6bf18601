#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// Reads a FEN as people paste it: fields after the board may be missing, and quotes, a label,
/// underscores, a web address in front and EPD operations behind are all understood.
Expected<Setup> parse_fen(std::string_view text);

std::string to_fen(const Setup& setup);

} // namespace heatmate
