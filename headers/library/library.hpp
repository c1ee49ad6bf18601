#pragma once

#include "library/catalog.hpp"
#include "library/found_game.hpp"
#include "library/game_list.hpp"
#include "library/index/folder_index.hpp"
#include "library/query.hpp"
#include "storage/game_store.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::library {

/// Pass this as the `count` of `Library::find` to get every matching game.
inline constexpr std::size_t all_games = std::numeric_limits<std::uint32_t>::max();

/// The result of a library search: the total number of matches, and one page of them.
struct FoundGames {
    std::size_t count = 0;
    /// The requested page of matching games, newest first.
    std::vector<FoundGame> games{};
};

/// One move in the opening explorer, with the results of the games that played it.
struct ExplorerMove {
    Move move;
    std::string san;
    /// The number of games with this move, for each result.
    EnumArray<GameResult, std::int64_t, 4> games{};

    std::int64_t total() const {
        return std::accumulate(games.begin(), games.end(), std::int64_t{0});
    }
    /// The points that a side scored in the finished games, in per cent; 50 if there are none.
    int score_for(Color side) const;
};

/// Whether so few games have these moves that the explorer adds what the human move model expects.
bool are_few(const std::vector<ExplorerMove>& moves);

/// An opening explorer line, in the stable format for scripts: "Explore: e4 120 +50 =30 -40".
std::string script_line_for(const ExplorerMove& explorer_move);

/// The games played in Heatmate itself: their files, and the user's record against each bot.
struct PlayedGames {
    /// The file names of the saved games, most recently modified first.
    std::vector<std::string> unfinished{};
    std::vector<std::string> finished{};
    /// The user's wins, draws and losses against each bot, keyed by the bot's command-line name.
    std::map<std::string, TrackRecord> records{};
};

inline constexpr std::initializer_list<GameFolder> all_game_folders{
    GameFolder::played, GameFolder::studies, GameFolder::imported};
/// The folders of played and imported games. Studies are left out, since nobody played their moves.
inline constexpr std::initializer_list<GameFolder> folders_without_studies{GameFolder::played,
                                                                           GameFolder::imported};

/// The file offset and the hashes of one game in a PGN file of imported games.
struct ImportedGameOffset {
    std::uint64_t offset = 0;
    ContentHash content_hash{};
    /// A hash of the game's main line, which does not change when comments are edited.
    std::uint64_t moves = 0;
};

/// The searchable database of played games, imported games and studies, as they were when it was
/// opened. Duplicates count once. Not thread-safe.
class Library {
public:
    /// Opens the library and indexes any new or changed PGN files. If indexing is cancelled, some
    /// games are missing.
    explicit Library(const DataPaths& folders, const JobControl& job_control = {},
                     std::initializer_list<GameFolder> game_folders = all_game_folders,
                     const IndexLimits& limits = {});

    /// Counts the games that match a query, and returns `count` of them, starting at index `first`.
    FoundGames find(const Query& query, std::size_t first, std::size_t count);
    /// Lists all games that match a query, in the given order. A game and its study are one row,
    /// which is listed if either matches. If nothing matches, the query's `completions` are tried.
    /// If the work is stopped, the list is empty.
    GameList list(const Query& query, GameOrder order, const std::vector<std::string>& my_names,
                  const Accuracies& accuracies, const std::stop_token& stop = {});
    /// The user's wins, draws and losses with each colour, among the games that `list` gives for a
    /// query. Studies and unfinished games do not count.
    ByColor<TrackRecord> my_record(const Query& query, const std::vector<std::string>& my_names);
    /// The user's rating in the latest imported games: see `latest_rating_in`.
    std::optional<Rating> my_latest_rating(const std::vector<std::string>& my_names);
    /// Calls `take` for each game that matches a query, in file order, until `take` returns false.
    void for_each(const Query& query, const std::function<bool(const FoundGame&)>& take);
    /// Explains an empty search result: a message naming a word of the query that occurs in no
    /// game, if there is such a word.
    std::optional<std::string> unknown_word_in(const Query& query);
    /// The opening explorer: the moves played from a position in the games that match a query, most
    /// frequent first.
    std::vector<ExplorerMove> explore(const Board& board, Query query);
    /// The date of the latest matching game in which a move was played from a position.
    Date last_played(const Board& board, Move move, Query query);
    PlayedGames play_history();
    /// The number of imported games, not counting duplicates or games that were played in Heatmate.
    std::size_t count_imported();
    /// Every imported game, duplicates and deleted games included, keyed by the name of its file in
    /// the library.
    std::map<std::string, std::vector<ImportedGameOffset>> imported_records();
    /// The warnings from indexing: one for each damaged file or game, which is left untouched, and
    /// one for each parser warning about a played game.
    std::vector<std::string> complaints();

private:
    struct Hit;

    auto with_repair(const auto& ask);
    std::vector<Hit> hits_for(const Query& query, std::size_t wanted, std::size_t& count) const;
    std::vector<LibraryGameId> rows_matching(const Query& query, const std::stop_token& stop);
    std::vector<LibraryGameId> rows_for(const Query& query, const std::stop_token& stop);

    IndexLimits limits_;
    std::filesystem::path duplicates_cache_;
    DeletedImports deleted_;
    std::vector<FolderIndex> indexes_;
    /// The catalog, and what lists derive from it. Each is made when it is first needed, and again
    /// after a corrupt index file has been repaired.
    std::shared_ptr<const GameCatalog> catalog_;
    std::shared_ptr<const StudyLinks> study_links_;
    std::vector<LibraryGameId> newest_first_;
};

} // namespace heatmate::library
