#pragma once

#include "training/workshop/soundness.hpp"

namespace heatmate::training {

/// A repertoire that was made from a player's games.
struct BuiltRepertoire {
    std::vector<PgnGame> chapters{};
    /// The number of games that it was made from, and of the player's moves in it.
    std::size_t games = 0;
    int moves = 0;
    /// The usual moves that were mistakes. Each is in its chapter, marked, beside its replacement.
    std::vector<UnsoundMove> replaced{};
};

/// Builds a repertoire from a player's latest games with one colour, which `games` must name: the
/// usual move in each position that came up repeatedly, or a sound one in its place. Where `known`
/// has a move, that is kept.
Expected<BuiltRepertoire> build_repertoire(library::Library& library, const library::Query& games,
                                           const Repertoire& known, OpeningJudge& judge);

/// A chapter without moves, named for the opponent's first move in a line. Its tags tell Lichess
/// and Heatmate whose side it is.
PgnGame empty_chapter(Color side, GameLine line);

} // namespace heatmate::training
