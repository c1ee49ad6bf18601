#pragma once

#include "bots/imitation_bot.hpp"
#include "library/library.hpp"

namespace heatmate::library {

/// Someone who has games in the library.
struct PlayerProfile {
    /// The name as the games have it.
    std::string name;
    /// The median rating in the latest games that give one.
    std::optional<Rating> rating{};

    /// The query for this player's games, with one colour or with both.
    Query games(std::optional<Color> side = std::nullopt) const;
};

/// Finds a player by a name or a part of one. If several players fit, the error lists them.
Expected<PlayerProfile> find_player(Library& library, std::string_view name);

/// Narrows a query to about its latest `count` games, by their date.
Query latest_of(Library& library, Query query, std::size_t count);

/// How many of a player's games tell what they play today.
inline constexpr std::size_t games_that_show_openings = 1000;

/// Looks up the players of `like:NAME` in the library of these folders.
ImitationSource imitations_from(const DataPaths& folders);

} // namespace heatmate::library
