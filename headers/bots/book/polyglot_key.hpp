#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

enum class PolyglotKey : std::uint64_t {};

/// The key under which Polyglot books file a position.
PolyglotKey polyglot_key(const Board& board);

} // namespace heatmate
