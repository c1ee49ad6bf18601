#pragma once

#include "library/found_game.hpp"
#include "library/index/duplicates.hpp"
#include "library/index/folder_index.hpp"
#include "library/query.hpp"
#include "storage/game_store.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <string>
#include <vector>

namespace heatmate::library {

/// As the number of games to describe: as many as there are.
inline constexpr std::size_t all_games = std::numeric_limits<std::uint32_t>::max();

struct FoundGames {
    std::size_t count = 0;
    /// Those that were asked for, the latest first.
    std::vector<FoundGame> games{};
};

/// How the games went that have one move from a position.
struct ExplorerMove {
    Move move;
    std::string san;
    /// By their results.
    EnumArray<GameResult, std::int64_t, 4> games{};

    std::int64_t total() const {
        return std::accumulate(games.begin(), games.end(), std::int64_t{0});
    }
};

/// "Explore: e4 120 +50 =30 -40".
std::string fixed_line_for(const ExplorerMove& continuation);

/// The games that were played here.
struct PlayedGames {
    /// The names of their files, the last changed first.
    std::vector<std::string> unfinished{};
    std::vector<std::string> finished{};
    /// By the bot's name on the command line.
    std::map<std::string, TrackRecord> records{};
};

inline constexpr std::initializer_list<GameFolder> all_game_folders{
    GameFolder::played, GameFolder::studies, GameFolder::imported};
/// Without the studies, whose moves nobody has played.
inline constexpr std::initializer_list<GameFolder> games_alone{GameFolder::played,
                                                               GameFolder::imported};

/// One record in a file of imported games.
struct ImportedRecord {
    std::uint64_t offset = 0;
    ContentHash content_hash{};
    /// The hash of its main line, which stays when its notes are edited.
    std::uint64_t moves = 0;
};

/// All games, each once, as they were when it was opened. One thread at a time may use it.
class Library {
public:
    /// It reads whatever the index lacks. If that is stopped, games are missing.
    explicit Library(const DataPaths& folders, const JobControl& job_control = {},
                     std::initializer_list<GameFolder> game_folders = all_game_folders,
                     const IndexLimits& limits = {});

    /// Counts the games that fit, and describes `count` of them from the `first`.
    FoundGames find(const Query& query, std::size_t first, std::size_t count);
    /// Hands over all that fit, in the order of their files, until the answer is no.
    void for_each(const Query& query, const std::function<bool(const FoundGame&)>& take);
    /// Why a query finds nothing, if that is because no game at all has one of its words.
    std::optional<std::string> unknown_word_in(const Query& query);
    /// The moves from a position in the games that fit, the commonest first.
    std::vector<ExplorerMove> explore(const Board& board, Query query);
    PlayedGames archive();
    /// How many games there are that were not played here.
    std::size_t count_imported();
    /// By the names of their files, further copies too.
    std::map<std::string, std::vector<ImportedRecord>> imported_records();
    /// One for each damaged file or game, which is left as it is, and for each doubt.
    std::vector<std::string> complaints();

private:
    struct Hit;

    auto mending(const auto& ask);
    void list_segments();
    Hit hit_at(RecordId id) const;
    FoundGame described(const Hit& hit) const;
    std::vector<Hit> hits_for(const Query& query, std::size_t wanted, std::size_t& count) const;

    IndexLimits limits_;
    std::filesystem::path duplicates_cache_;
    std::vector<FolderIndex> indexes_;
    /// Both are made again after a volume was mended. The studies come last.
    std::optional<std::vector<LibrarySegment>> segments_;
    std::vector<Duplicate> duplicates_;
};

} // namespace heatmate::library
