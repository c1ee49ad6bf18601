#pragma once

#include "notation/pgn/cursor.hpp"

#include <vector>

namespace heatmate {

/// A line, or the end of one, that is no longer legal where it was to go.
struct CutLine {
    /// The moves from where the line was added to where this part would have begun, as they were.
    std::vector<PgnMove> lead_in;
    PgnLine line;
    /// Whether it is the end of the line that was added, and not of one of its variations.
    bool is_own_end = false;
};

/// Adds a line to the tree at the cursor, with its notes and variations, and comes back. What the
/// tree has already is not added twice. The line may come from another position, and the parts that
/// are not legal here are returned.
std::vector<CutLine> add_line(Cursor& cursor, const PgnLine& line);

/// A game with the tags, notes and variations of another copy of it. Where the two disagree on a
/// tag, a clock or a score, the first wins. Moves that it lacks become a variation.
PgnGame merged(PgnGame game, const PgnGame& copy);

} // namespace heatmate
