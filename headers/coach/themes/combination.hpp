#pragma once

#include "coach/themes/attack_queries.hpp"
#include "coach/themes/theme.hpp"
#include "rules/board.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

/// A tactical theme, such as a fork, that was detected in a line.
struct ThemeMatch {
    Theme theme;
    /// The index in the line of the move that shows the theme.
    std::size_t ply = 0;
    /// The pieces that it is about. Each detector says which they are.
    std::vector<PlacedPiece> pieces{};
    /// The square that a defender fails to guard, or on which the theme happens.
    std::optional<Square> square{};
};

/// How a line mates or wins material, for the side that begins it.
struct Combination {
    /// The number of plies until the combination has mated or won its material. Zero if the line
    /// does neither.
    std::size_t plies = 0;
    /// The tactical themes found in the line, the main one first. A winning line may have no named
    /// theme.
    std::vector<ThemeMatch> matches{};
};

/// Detects the tactical themes in a line that mates or wins material. No engine is asked: the line
/// is assumed to be best play.
Combination combination_in(const Board& board, std::span<const Move> line);

/// The reliable start of an engine line: its first six plies, which were searched deeply, extended
/// until no capture, check or promotion is pending.
std::span<const Move> settled_part(Board board, std::span<const Move> line);

} // namespace heatmate::coach
