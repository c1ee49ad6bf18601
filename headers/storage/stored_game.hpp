#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "rules/game.hpp"

#include <string>
#include <vector>

namespace heatmate {

/// A game as Heatmate saves it: plain PGN, with a few tags of its own for what PGN cannot say.
struct StoredGame {
    Game game{};
    /// The two players in command-line form, such as "human" or "level:4"; empty if Heatmate did
    /// not write the file.
    ByColor<std::string> players{};
    /// The PGN that the game was loaded from, with its tags, comments and variations.
    PgnGame origin{};
    /// The number of plies already played when the current players took over the game.
    std::size_t given_plies = 0;
    /// Whether the game has been played without help so far, and so can still count for the
    /// player's rating.
    bool is_unaided = false;
};

/// Whether the current players have played the game from its initial position, so that the result
/// is a fair comparison of them.
inline bool is_whole_game(const Game& game, std::size_t given_plies) {
    return given_plies == 0 && is_starting_position(game.start());
}

/// Prepares a game's PGN for saving: adds the clock times, the result and Heatmate's own tags to
/// `record`, which already has the moves.
PgnGame to_record(PgnGame record, const Game& game, const ByColor<std::string>& players,
                  std::size_t given_plies);

/// Tags a saved game as played without help, so that it can still count for the player's rating.
void mark_unaided(PgnGame& record);
/// Restores a game, with its players and clocks, from its PGN. A newer format of Heatmate's tags is
/// refused, since saving the game again could lose data.
Expected<StoredGame> from_record(const PgnGame& record);

/// The human's colour in a saved game of a human against a bot, read from its PGN tags; none in any
/// other game.
std::optional<Color> human_side_in(const std::vector<PgnTag>& tags);
std::optional<Color> human_side_among(const ByColor<std::string>& players);

/// Whether these PGN tags belong to a game that Heatmate saved.
bool is_own_record(const std::vector<PgnTag>& tags);

} // namespace heatmate
