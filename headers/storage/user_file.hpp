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

/// Why a file could not be written, with its name.
Error unwritable(const std::filesystem::path& path, const Error& cause);
Error unwritable(const std::filesystem::path& path, std::error_code cause);

/// Whether a file is UTF-8 or UTF-16, so that its text is known for certain. A missing one is.
bool has_known_encoding(const std::filesystem::path& path);

/// What became of the contents that a file had before it was written.
struct OldContents {
    enum class Fate : std::uint8_t { nothing_dropped, backed_up, dropped };

    Fate fate = Fate::nothing_dropped;
    std::filesystem::path backup{};

    /// "What it held before is kept in ..."; empty if nothing was dropped.
    std::string remark() const;
};

/// A game that is to take the place of one in a file.
struct GameReplacement {
    GameInFile old;
    PgnGame game;
};

/// A file that the user named, and the one way to write it. Each write is atomic, and none loses
/// anything: what it would drop goes to the backups first. It never writes a game that could not
/// be read again, nor over a game that is being played.
class UserFile {
public:
    /// `letters` are the piece letters in which the user reads files.
    UserFile(std::filesystem::path path, DataPaths folders, PieceLetters letters)
        : path_(std::move(path)), folders_(std::move(folders)), letters_(letters) {}

    const std::filesystem::path& path() const { return path_; }

    Expected<OldContents> overwrite(const platform::ContentWriter& contents) const;
    Expected<OldContents> overwrite(std::span<const PgnGame> games) const;
    /// Copies the file to the backups: before a write that replaces what the user has not seen.
    Expected<OldContents> back_up() const;

    // These keep all else in the file byte for byte, but that UTF-16 becomes UTF-8. They return the
    // fingerprint of the last game that they write.

    Expected<GameFingerprint> replace_games(std::span<const GameReplacement> games) const;
    Expected<GameFingerprint> append(const PgnGame& game) const;

    /// Why games that may have been read from it cannot go back into it: its encoding is unknown,
    /// so their names may be garbled.
    std::optional<Error> refusal_to_write_back() const;

private:
    /// A text for the bytes from `begin` to `end`, as `TextSource` counts them.
    struct Splice {
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
        std::string text;
    };

    Expected<std::string> text_of(PgnGame game) const;
    Expected<GameFingerprint> write_spliced(std::vector<Splice> splices) const;
    class Splicer;

    std::filesystem::path path_;
    DataPaths folders_;
    PieceLetters letters_;
};

} // namespace heatmate
