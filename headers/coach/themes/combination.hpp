#pragma once

#include "coach/themes/theme.hpp"
#include "rules/board.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

/// A tactical theme, such as a fork, that was detected in a line, with the words that describe it.
struct ThemeMatch {
    Theme theme;
    /// The tactic as a short phrase: "a fork on c7".
    std::string name;
    /// How the tactic works, for a beginner: "the knight attacks the king and the rook at once". It
    /// may be empty.
    std::string how;
    /// The squares of the pieces involved in the tactic, at the start of the line. The piece that
    /// is won comes first.
    std::vector<Square> pieces;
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
