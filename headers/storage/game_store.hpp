#pragma once

#include "platform/atomic_file.hpp"
#include "storage/stored_game.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace heatmate {

/// The file of one game in the store. While this lives, no other copy of the program writes it.
class GameFile {
public:
    /// A new game. Its file appears with the first save, under a name that no other has.
    explicit GameFile(std::filesystem::path folder, platform::FaultInjector fault = {})
        : folder_(std::move(folder)), fault_(std::move(fault)) {}

    /// A stored game, to go on with; null while another copy is playing it.
    static std::shared_ptr<GameFile> claim(const std::filesystem::path& path);

    /// If another program has changed the file, or its encoding is unknown, it is left alone: the
    /// game gets a new file, and this is told as an error.
    std::optional<Error> save(const PgnGame& record);
    /// Whether this is the game's file, by whatever name.
    bool is_at(const std::filesystem::path& path) const;
    /// Empty before the first save.
    std::filesystem::path path() const { return file_ ? file_->path() : ""; }

private:
    std::error_code create(std::string_view text);

    std::filesystem::path folder_;
    platform::FaultInjector fault_;
    std::optional<platform::AtomicFile> file_;
    bool is_foreign_ = false;
};

/// What the lists of games show of one file.
struct GameSummary {
    std::filesystem::path path;
    std::string date;
    ByColor<std::string> names;
    ByColor<std::string> players;
    GameResult result = GameResult::unfinished;
    /// "3. Nf3".
    std::string last_move;
    bool is_whole_game = false;

    /// Whether it is a game of Heatmate's own that is still to be finished.
    bool can_go_on() const {
        return result == GameResult::unfinished && !players[Color::white].empty();
    }
    /// The side of the one person who played against a bot.
    std::optional<Color> lone_person() const;
};

struct GameListing {
    /// The last played first.
    std::vector<GameSummary> games;
    /// One for each damaged file, which is left as it is, and for each doubt.
    std::vector<std::string> complaints;
};

/// The files of a folder of the store, the last changed first.
std::vector<std::filesystem::path> game_files_in(const std::filesystem::path& folder);
GameListing list_games(const std::filesystem::path& folder);

struct SummarizedGame {
    GameSummary summary;
    /// Without its variations.
    PgnGame record;
};

/// One file's part of a listing. A damaged one has only its complaint.
std::optional<SummarizedGame> sum_up_game(const std::filesystem::path& path,
                                          std::vector<std::string>& complaints);

/// Reads a file of the store. The error names the file.
Expected<StoredGame> read_stored_game(const std::filesystem::path& path);

/// How a person has done against one bot.
struct TrackRecord {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    /// Counts a finished game of one side.
    void add(GameResult result, Color side) {
        ++(result == GameResult::drawn ? draws : winner_of(result) == side ? wins : losses);
    }
};

/// By the bot's name on the command line. Only whole games count.
std::map<std::string, TrackRecord> track_records(const GameListing& listing);

} // namespace heatmate
