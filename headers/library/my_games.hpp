#pragma once

#include "core/rating.hpp"
#include "library/catalog.hpp"
#include "storage/game_store.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::library {

/// The user's colour in each game of a catalog, as `FoundGame::my_side` gives it for one game.
using MySides = ByGame<std::optional<Color>>;

MySides my_sides_in(const GameCatalog& catalog, const std::vector<std::string>& my_names);

/// The user's wins, draws and losses with each colour in some games. Studies and unfinished games
/// do not count.
ByColor<TrackRecord> my_record_in(const GameCatalog& catalog, std::span<const LibraryGameId> games,
                                  const std::vector<std::string>& my_names);

/// The median of the user's ratings in the last ten imported games that have one. Bullet and
/// correspondence games count only if no other game has a rating.
std::optional<Rating> latest_rating_in(const GameCatalog& catalog,
                                       const std::vector<std::string>& my_names);

} // namespace heatmate::library
