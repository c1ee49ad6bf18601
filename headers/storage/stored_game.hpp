#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "rules/game.hpp"

#include <string>
#include <vector>

namespace heatmate {

/// A game as Heatmate saves it: plain PGN, with a few tags of its own for what PGN cannot say.
struct StoredGame {
    Game game{};
    /// As the command line names them; empty in a file from elsewhere.
    ByColor<std::string> players{};
    /// The tags to keep, and the notes of those moves that are still part of the game.
    PgnGame origin{};
};

PgnGame to_record(const StoredGame& stored);

/// Refuses the record of a later format, which it could only spoil.
Expected<StoredGame> from_record(const PgnGame& record);

/// Whether Heatmate wrote these tags.
bool is_own_record(const std::vector<Tag>& tags);

} // namespace heatmate
