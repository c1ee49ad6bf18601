#pragma once

#include "library/library.hpp"
#include "training/cards/training_log.hpp"
#include "training/openings/repertoire.hpp"

// The user's games, held against the repertoire.
namespace heatmate::training {

/// A move with which games left the repertoire.
struct Departure {
    /// The user or the opponent chose another move, or the repertoire had none.
    enum class Cause : std::uint8_t { me, opponent, line_ended };

    Cause cause{};
    /// The position that was left, as a node of the repertoire and by the moves of a game.
    std::size_t node = 0;
    GameLine before;
    Move move;
    int games = 1;
    /// When the latest of those games was played.
    Timestamp latest{};
};

/// Where a game last left the repertoire. Empty if it never did, or came back to it for good.
std::optional<Departure> departure_in(const Repertoire& repertoire, const GameLine& game);

/// A sentence that says where a game last left the repertoire, and which player left it. It is
/// empty if the game was never in the repertoire.
Text departure_text(const Repertoire& repertoire, const GameLine& game);

struct GamesAgainstRepertoire {
    int games = 0;
    /// The commonest first.
    std::vector<Departure> departures{};

    int count(Departure::Cause cause) const;
};

/// Compares the user's latest games with the repertoire's colour with the repertoire.
GamesAgainstRepertoire compare_games(const Repertoire& repertoire, library::Library& library,
                                     const std::vector<std::string>& my_names);

/// Fails the card of each move that the user had learned, and then did not play in a game, so that
/// it is due. Returns how many there were. A game counts once, since the card's answer is then
/// later.
Expected<int> fail_forgotten_moves(const Repertoire& repertoire,
                                   const GamesAgainstRepertoire& games, TrainingLog& training_log);

} // namespace heatmate::training
