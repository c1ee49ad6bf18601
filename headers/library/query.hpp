#pragma once

#include "core/expected.hpp"
#include "library/index/entry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// How a game ended for me.
enum class MyResult : std::uint8_t { won, lost };

/// Some of my games: those against the bots here, and those in which one of my names played.
struct MyGamesFilter {
    std::vector<std::string> names{};
    std::optional<Color> side{};
    std::optional<MyResult> fate{};
};

/// A game must fit all that is given.
struct Query {
    /// A part of a player's name, in any case.
    std::string player{};
    /// Each is a part of the opening's name or code.
    std::vector<std::string> opening{};
    /// Each is a part of a name, the opening, the event or the site, or names a `Keyword`.
    std::vector<std::string> words{};
    /// The main line reaches one of them. A FEN can mean two: see `possible_boards_of`.
    std::vector<PositionKey> positions{};
    /// Both are included: until 2024 is to the end of that year.
    std::optional<Date> since{};
    std::optional<Date> until{};
    std::optional<GameResult> result{};
    std::optional<MyGamesFilter> mine{};
};

/// Reads "1-0", "draw" and their like, and "won" or "lost", which are said of me. Says whether it
/// could.
bool add_result(Query& query, std::string_view word, const std::vector<std::string>& my_names);

std::optional<Error> add_fen(Query& query, std::string_view fen);

/// Adds what a person types: "kasparov sicilian 1997", "my losses as black since 2024-03", a FEN,
/// or first moves such as "1. e4 c5".
std::optional<Error> add_words(Query& query, std::string_view text,
                               const std::vector<std::string>& my_names);

} // namespace heatmate::library
