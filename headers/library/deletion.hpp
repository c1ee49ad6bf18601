#pragma once

#include "core/expected.hpp"
#include "library/game_list.hpp"
#include "storage/paths.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::library {

/// What `delete_game` took out of the library, with all that `restore_game` needs to put it back.
struct DeletedGame {
    /// The file of a played game or a study, as it was before it was removed.
    struct RemovedFile {
        std::filesystem::path path;
        std::string contents;
        std::filesystem::file_time_type modified;
    };

    std::vector<RemovedFile> files{};
    /// The game's imported copies. They stay in their PGN files, and are listed as deleted.
    std::vector<GameLocation> imported{};
    /// The PGN of the imported copies, merged into one game.
    std::string imported_pgn{};
};

/// Deletes a row's game or study, with all its duplicates and the row's study, after backing them
/// up. A `Library` that is opened afterwards no longer has it. Fails, and deletes nothing, if one
/// of the files is open in a running Heatmate or has changed since the row was listed.
Expected<DeletedGame> delete_game(const DataPaths& folders, const GameRow& row);

/// Undoes `delete_game`. It overwrites no file, and does nothing if the game is back already.
std::optional<Error> restore_game(const DataPaths& folders, const DeletedGame& deleted);

} // namespace heatmate::library
