#pragma once

#include "engine/limits.hpp"
#include "rules/board.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::uci {

using Words = std::span<const std::string>;

/// The position from a UCI "position" command, with its moves checked for legality on a `Board`.
struct UciPosition {
    Board board{};
    GameLine line{standard_setup(), {}};
};

/// Parses the arguments of a UCI "position" command.
Expected<UciPosition> parse_position(Words given, Variant variant = Variant::standard);

/// The parsed arguments of a UCI "go" command.
struct GoRequest {
    engine::Limits limits{};
    bool is_infinite = false;
    /// True if the "go" command gave no limit. Unlike `go infinite`, such a search sends its move
    /// if it ends by itself.
    bool has_no_limit = false;
    bool ponders = false;
    std::optional<int> perft_depth{};
    /// Messages about arguments of "go" that could not be used. The search runs regardless.
    std::vector<std::string> warnings{};
};

GoRequest parse_go(Words words, const Board& board);

} // namespace heatmate::uci
