#pragma once

#include "core/span_text.hpp"
#include "platform/atomic_file.hpp"
#include "storage/stored_game.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace heatmate {

/// The autosave file of one game. While this object lives, the file is locked against other running
/// copies of the program.
class AutosaveFile {
public:
    /// Prepares the file of a new game. The first save creates it, under an unused name.
    explicit AutosaveFile(std::filesystem::path folder, platform::FaultInjector fault = {})
        : folder_(std::move(folder)), fault_(std::move(fault)) {}

    /// Locks the file of a saved game so that play can resume. Returns null while another copy of
    /// the program is playing that game.
    static std::shared_ptr<AutosaveFile> claim(const std::filesystem::path& path);

    /// Saves the game atomically. If another program has changed the file, or its encoding is
    /// unknown, the file is left alone: the game goes to a new file, and the returned error says
    /// so.
    std::optional<Error> save(const PgnGame& record);
    /// Whether `path` refers to this game's file, even through a link or another name.
    bool is_at(const std::filesystem::path& path) const;
    /// The path of the game's file; empty before the first save.
    std::filesystem::path path() const { return file_ ? file_->path() : ""; }

private:
    std::error_code create(std::string_view text);

    std::filesystem::path folder_;
    platform::FaultInjector fault_;
    std::optional<platform::AtomicFile> file_;
    bool has_unknown_encoding_ = false;
};

/// The facts about one saved game that the lists of games show.
struct SavedGameSummary {
    std::filesystem::path path;
    std::string date;
    ByColor<std::string> names;
    ByColor<std::string> players;
    GameResult result = GameResult::unfinished;
    /// The game's last move with its number, such as "3. Nf3".
    Text last_move;
    bool is_whole_game = false;
    /// The number of the move that is to be played.
    int move_number = 1;

    /// Whether the game can be resumed: Heatmate saved it, and it is unfinished.
    bool is_resumable() const {
        return result == GameResult::unfinished && !players[Color::white].empty();
    }
    /// The human's colour in a game of a human against a bot; none in any other game.
    std::optional<Color> human_side() const;
};

/// The PGN files in a folder of saved games or studies, most recently modified first.
std::vector<std::filesystem::path> game_files_in(const std::filesystem::path& folder);

/// A saved game's summary together with its PGN.
struct SavedGameWithRecord {
    SavedGameSummary summary;
    /// The game's PGN, main line only.
    PgnGame record;
};

/// Reads and summarises one saved game, adding any warnings to `complaints`. A damaged file gives a
/// warning and no summary.
std::optional<SavedGameWithRecord> summarize_saved_game(const std::filesystem::path& path,
                                                        std::vector<std::string>& complaints);

/// Reads a saved game from its file. An error message includes the file's name.
Expected<StoredGame> read_stored_game(const std::filesystem::path& path);

/// The user's wins, draws and losses against one bot.
struct TrackRecord {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    /// Counts a finished game as a win, a draw or a loss for `side`.
    void add(GameResult result, Color side) {
        ++(result == GameResult::drawn ? draws : winner_of(result) == side ? wins : losses);
    }
};

} // namespace heatmate
