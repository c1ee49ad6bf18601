#pragma once

#include "notation/pgn/cursor.hpp"
#include "storage/game_store.hpp"
#include "storage/stored_game.hpp"

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace heatmate {

/// Summaries of the saved games in a folder, newest first. Damaged files are skipped.
inline std::vector<SavedGameSummary> saved_games_in(const std::filesystem::path& folder) {
    std::vector<SavedGameSummary> games;
    std::vector<std::string> warnings;
    for (const std::filesystem::path& path : game_files_in(folder))
        if (auto game = summarize_saved_game(path, warnings))
            games.push_back(std::move(game->summary));
    return games;
}

/// Converts a `StoredGame` back to PGN, the inverse of `from_record`. Comments and variations are
/// kept for as long as the game follows the moves that it was loaded with.
inline PgnGame to_saved_pgn(const StoredGame& stored) {
    const PositionSetup& start = stored.game.start();
    Cursor cursor(stored.origin.start == start ? stored.origin
                                               : PgnGame{stored.origin.tags, start});
    for (const TimedMove& turn : stored.game.turns()) {
        if (const auto known = cursor.branches(); known.empty() || known.front()->move != turn.move)
            cursor.take_branches();
        cursor.play(turn.move);
    }
    cursor.take_branches();
    PgnGame record = to_record(cursor.game(), stored.game, stored.players, stored.given_plies);
    if (stored.is_unaided)
        mark_unaided(record);
    return record;
}

} // namespace heatmate
