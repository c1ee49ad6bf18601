#pragma once

#include "library/found_game.hpp"
#include "library/index/folder_index.hpp"
#include "library/query.hpp"
#include "storage/game_store.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <string>
#include <vector>

namespace heatmate::library {

inline constexpr std::size_t most_games = 16'000'000;

struct FoundGames {
    std::size_t count = 0;
    /// Those that were asked for, the latest first.
    std::vector<FoundGame> games{};
};

/// How the games went that have one move from a position.
struct Continuation {
    Move move;
    std::string san;
    /// By their results.
    EnumArray<GameResult, std::int64_t, 4> games{};

    std::int64_t total() const {
        return std::accumulate(games.begin(), games.end(), std::int64_t{0});
    }
};

/// "Explore: e4 120 +50 =30 -40".
std::string fixed_line_for(const Continuation& continuation);

/// The games that were played here.
struct Archive {
    /// The names of their files, the last changed first.
    std::vector<std::string> unfinished{};
    std::vector<std::string> finished{};
    /// By the bot's name on the command line.
    std::map<std::string, TrackRecord> records{};
};

inline constexpr std::initializer_list<Shelf> all_shelves{Shelf::played, Shelf::studies,
                                                          Shelf::imported};
/// Without the studies, whose moves nobody has played.
inline constexpr std::initializer_list<Shelf> games_alone{Shelf::played, Shelf::imported};

/// All games, as they were when it was opened. One thread at a time may use it.
class Library {
public:
    /// It reads whatever the index lacks. If that is stopped, games are missing.
    explicit Library(const Folders& folders, const Watch& watch = {},
                     std::initializer_list<Shelf> shelves = all_shelves);

    /// Counts the games that fit, and describes `count` of them from the `first`.
    FoundGames find(const Query& query, std::size_t first, std::size_t count);
    /// Hands over all that fit, in the order of their files, until the answer is no.
    void for_each(const Query& query, const std::function<bool(const FoundGame&)>& take);
    /// The moves from a position in the games that fit, the commonest first.
    std::vector<Continuation> explore(const Board& board, Query query);
    Archive archive();
    std::vector<GameId> ids();
    /// One for each damaged file or game, which is left as it is, and for each doubt.
    std::vector<std::string> complaints();

private:
    struct Hit;

    auto mending(const auto& ask);
    void for_each_segment(const auto& visit) const;
    std::vector<Hit> hits_for(const Query& query, std::size_t wanted, std::size_t& count) const;

    std::vector<FolderIndex> shelves_;
};

} // namespace heatmate::library
