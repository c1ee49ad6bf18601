#pragma once

#include "library/catalog.hpp"
#include "library/game_list.hpp"

#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::library {

/// Every record of a catalog, hidden ones too, newest first. Those without a date come last.
std::vector<LibraryGameId> newest_first(const GameCatalog& catalog);

/// One side's accuracy in a game, if the game has been reviewed.
std::optional<double> accuracy_in(const Accuracies& accuracies, const GameIdentity& game,
                                  Color side);

/// Sorts games, which must be given newest first, by a column. If it is stopped, the result must
/// not be used.
std::vector<LibraryGameId> sorted_games(const GameCatalog& catalog,
                                        std::vector<LibraryGameId> games, GameOrder order,
                                        const std::vector<std::string>& my_names,
                                        const Accuracies& accuracies, const std::stop_token& stop);

} // namespace heatmate::library
