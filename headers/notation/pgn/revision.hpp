#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace heatmate {

/// The difference between two states of a game. It holds little more than what differs, so undo
/// can keep one for every edit of a large study.
class Revision {
public:
    Revision(const PgnGame& from, const PgnGame& to);

    /// Turns the one state into the other, and itself into the way back.
    void apply(PgnGame& game);

private:
    /// The move and the variation of each turn on the way to the line that differs.
    std::vector<std::pair<std::size_t, std::size_t>> forks_;
    /// The moves of that line that give way, and what takes their place.
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    PgnLine part_;
    std::optional<std::vector<Tag>> tags_;
    GameResult result_;
};

} // namespace heatmate
