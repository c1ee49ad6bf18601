#pragma once

#include "coach/themes/theme.hpp"
#include "rules/board.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

/// A theme that is seen on the board and carried out in a line.
struct ThemeMatch {
    Theme theme;
    /// "a fork on c7".
    std::string name;
    /// For a beginner: "the knight attacks the king and the rook at once". It may be empty.
    std::string how;
    /// Where the pieces involved stand when the line begins. The one that is won comes first.
    std::vector<Square> pieces;
};

/// How a line mates or wins material, for the side that begins it.
struct Combination {
    /// The plies that make the point, after which the rest is technique. Zero if there is none.
    std::size_t plies = 0;
    /// The chief one first. A line can win by none that has a name.
    std::vector<ThemeMatch> findings{};
};

/// The one finder of tactics. It asks no engine: the line is taken for best play.
Combination combination_in(const Board& board, std::span<const Move> line);

/// The first moves of a line, which an engine has looked at closely, and on until neither a
/// capture, a check nor a promotion is in the air.
std::span<const Move> settled_part(Board board, std::span<const Move> line);

} // namespace heatmate::coach
