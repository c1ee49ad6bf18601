#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace heatmate {

/// The difference between two versions of a game tree, for undo and redo. It stores little more
/// than what changed, so one can be kept for every edit of a large study.
class Revision {
public:
    Revision(const PgnGame& from, const PgnGame& to);

    /// Applies the difference to `game`, and turns this revision into its inverse, so that applying
    /// it again undoes the change.
    void apply(PgnGame& game);

private:
    /// The path to the line that differs: a move index and a variation index for each variation
    /// entered.
    std::vector<std::pair<std::size_t, std::size_t>> variation_steps_;
    /// The range of moves to replace in the line that differs, and the moves that replace them.
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    PgnLine part_;
    std::optional<std::vector<PgnTag>> tags_;
    GameResult result_;
};

} // namespace heatmate
