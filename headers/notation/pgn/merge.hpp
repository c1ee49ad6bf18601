#pragma once

#include "notation/pgn/cursor.hpp"

#include <vector>

namespace heatmate {

/// A line, or the tail of one, that `add_line` could not add because its first move is illegal
/// there.
struct DroppedVariation {
    /// The original moves that lead from the insertion point to the start of the dropped part.
    std::vector<PgnMove> lead_in;
    PgnLine line;
    /// Whether the dropped part is the tail of the added line itself, rather than of one of its
    /// variations.
    bool is_tail_of_added_line = false;
};

/// Merges a line, with its annotations and variations, into the game tree at the cursor, and leaves
/// the cursor where it was. Moves already in the tree are not duplicated. The line may come from
/// another position; the parts that are illegal here are returned.
std::vector<DroppedVariation> add_line(Cursor& cursor, const PgnLine& line);

/// Merges the tags, annotations and variations of `copy` into `game`. Where they disagree on a tag,
/// a clock time or a score, `game` wins. Moves that only `copy` has become a variation, or the main
/// line if `game` has no moves.
PgnGame merged(PgnGame game, const PgnGame& copy);

} // namespace heatmate
