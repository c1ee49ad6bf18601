#pragma once

#include "core/expected.hpp"
#include "platform/files.hpp"
#include "storage/game_source.hpp"
#include "storage/paths.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace heatmate {

/// The error for a file that could not be written, with the file's name and the cause.
Error unwritable(const std::filesystem::path& path, const Error& cause);
Error unwritable(const std::filesystem::path& path, std::error_code cause);

/// Whether a file is UTF-8 or UTF-16, so that its text can be decoded with certainty. True for a
/// missing file.
bool has_known_encoding(const std::filesystem::path& path);

/// What happened to a file's previous contents when it was overwritten: nothing was lost, they were
/// backed up, or they were lost.
struct FateOfOldContents {
    enum class Kind : std::uint8_t { nothing_dropped, backed_up, dropped };

    Kind kind = Kind::nothing_dropped;
    std::filesystem::path backup{};

    /// A sentence that tells the user what happened to an overwritten file's contents, such as
    /// where the backup is; empty if nothing was lost.
    std::string remark() const;
};

/// A new version of a game, and the game in a PGN file that it replaces.
struct GameReplacement {
    GameIdInFile old;
    PgnGame game;
};

/// Writes safely to a file that the user named. Each write is atomic, and contents that it would
/// discard are backed up first. It never writes a game that could not be read back, and never
/// overwrites a game that is being played.
class SafeFileWriter {
public:
    /// `letters` is the language of the piece letters with which the user reads PGN files.
    SafeFileWriter(std::filesystem::path path, DataPaths folders, PieceLetters letters)
        : path_(std::move(path)), folders_(std::move(folders)), letters_(letters) {}

    const std::filesystem::path& path() const { return path_; }

    Expected<FateOfOldContents> overwrite(const platform::ContentWriter& contents) const;

    Expected<FateOfOldContents> overwrite(std::span<const PgnGame> games) const;
    /// Copies the file to the backups folder. Call it before a write that replaces contents the
    /// user has not seen.
    Expected<FateOfOldContents> back_up() const;

    // `replace_games` and `append` keep the rest of the file byte for byte, except that UTF-16
    // becomes UTF-8. `append` creates a missing file. They return the fingerprint of the last game
    // written.

    Expected<GameFingerprint> replace_games(std::span<const GameReplacement> games) const;
    Expected<GameFingerprint> append(const PgnGame& game) const;

    /// An error if games must not be written back into this file: its encoding is unknown, so names
    /// read from it may be garbled.
    std::optional<Error> write_back_error() const;

private:
    /// Replacement text for the file's bytes from `begin` to `end`, with offsets as `TextSource`
    /// counts them.
    struct FileSplice {
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
        std::string text;
    };

    Expected<std::string> text_of(PgnGame game) const;
    Expected<GameFingerprint> write_spliced(std::vector<FileSplice> splices) const;
    class Splicer;

    std::filesystem::path path_;
    DataPaths folders_;
    PieceLetters letters_;
};

} // namespace heatmate
