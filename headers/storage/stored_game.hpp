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
    /// How many plies were there before these players took over.
    std::size_t given_plies = 0;
    /// Whether it can still count for the player's rating.
    bool is_unaided = false;
};

/// Whether its players have had a game from the very start, so that it says how they compare.
inline bool is_whole_game(const Game& game, std::size_t given_plies) {
    return given_plies == 0 && is_first_position(game.start());
}

/// Adds the clocks, the end and Heatmate's own tags to a record that has the game's moves.
PgnGame to_record(PgnGame record, const Game& game, const ByColor<std::string>& players,
                  std::size_t given_plies);
/// The same where the game may have left its origin.
PgnGame to_record(const StoredGame& stored);

/// Notes in such a record that the game can still count for the rating.
void mark_unaided(PgnGame& record);
/// Refuses the record of a later format, which it could only spoil.
Expected<StoredGame> from_record(const PgnGame& record);

/// The side of the one person who played against a bot, by the tags of such a record.
std::optional<Color> lone_person_in(const std::vector<Tag>& tags);
std::optional<Color> lone_person_among(const ByColor<std::string>& players);

/// Whether Heatmate wrote these tags.
bool is_own_record(const std::vector<Tag>& tags);

} // namespace heatmate
