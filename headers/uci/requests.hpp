#pragma once

#include "engine/limits.hpp"
#include "rules/board.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::uci {

using Words = std::span<const std::string>;

/// A position as the GUI gave it, refereed by the board of pieces.
struct GivenPosition {
    Board board{};
    GameLine line{standard_setup(), {}};
};

/// Reads what follows "position".
Expected<GivenPosition> parse_position(Words given, Variant variant = Variant::standard);

/// What follows "go".
struct GoRequest {
    engine::Limits limits{};
    bool is_infinite = false;
    /// Nothing bounds the search, though it may come to its end.
    bool has_no_limit = false;
    bool ponders = false;
    std::optional<int> perft_depth{};
    /// What could not be used. The search goes on without it.
    std::vector<std::string> complaints{};
};

GoRequest parse_go(Words words, const Board& board);

} // namespace heatmate::uci
