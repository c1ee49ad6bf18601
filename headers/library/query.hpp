#pragma once

#include "core/expected.hpp"
#include "library/index/entry.hpp"
#include "library/index/indexer.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// Whether the user won or lost a game.
enum class MyResult : std::uint8_t { won, lost };

/// Limits a search to the user's own games, optionally by colour and result. These are the games
/// against Heatmate's bots and those played under one of the user's names.
struct MyGamesFilter {
    std::vector<std::string> names{};
    std::optional<Color> side{};
    std::optional<MyResult> outcome{};
    /// For another player only the names count, and not the user's games against bots.
    enum class Player : std::uint8_t { user, other };
    Player player = Player::user;
};

/// Limits a search to games in which one side is rated near a rating, or has none.
struct RatingFilter {
    static constexpr int tolerance = 250;

    Color side{};
    Rating rating{};
};

/// A search of the game library. A game must match every field that is set.
struct Query {
    /// A substring of either player's name; case is ignored.
    std::string player{};
    /// Words that must each occur in the opening's name or ECO code.
    std::vector<std::string> opening{};
    /// Search words. Each must occur in a player's name, the opening, the event or the site, or
    /// name a `GameKeyword` of the game, such as "blitz".
    std::vector<std::string> words{};
    /// The game's main line must reach one of these positions. One FEN can stand for two positions:
    /// see `possible_boards_of`.
    std::vector<PositionKey> positions{};
    /// The move that was played from that position.
    std::optional<EncodedMove> next_move{};
    std::optional<RatingFilter> rated{};
    /// The range of game dates, inclusive at both ends: until 2024 means to the end of that year.
    std::optional<Date> since{};
    std::optional<Date> until{};
    std::optional<GameResult> result{};
    std::optional<MyGamesFilter> mine{};
    /// Games that are left out.
    std::optional<MyGamesFilter> except{};
    /// The kinds of game to find: a copy of the game must be in one of these folders.
    std::vector<GameFolder> folders{};
    /// The searches that `add_words` expects if the last word is only half typed, the likeliest
    /// first. Each is a whole query, so set any other field before calling `add_words`.
    std::vector<Query> completions{};
};

/// Adds a result to a query: "1-0", "draw" and the like, or "won" or "lost" from the user's side.
/// Returns false if the word is not a result.
bool add_result(Query& query, std::string_view word, const std::vector<std::string>& my_names);

std::optional<Error> add_fen(Query& query, std::string_view fen);

/// Parses typed search text into a query: "kasparov sicilian 1997", "my losses as black since
/// 2024-03", "last week's draws", a FEN, or opening moves such as "1. e4 c5". Relative dates count
/// from `today`, or from the system clock's date if that is unknown.
std::optional<Error> add_words(Query& query, std::string_view text,
                               const std::vector<std::string>& my_names, Date today = {});

} // namespace heatmate::library
