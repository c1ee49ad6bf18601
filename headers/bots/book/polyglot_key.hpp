#pragma once

#include "rules/board.hpp"

#include <cstdint>

namespace heatmate {

enum class PolyglotKey : std::uint64_t {};

/// The Zobrist key by which Polyglot opening books index a position.
PolyglotKey polyglot_key(const Board& board);

} // namespace heatmate
