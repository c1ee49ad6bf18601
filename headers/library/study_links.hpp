#pragma once

#include "library/catalog.hpp"

#include <map>
#include <optional>

namespace heatmate::library {

/// Pairs each stored study with the game that it was made from: the one with the same players, date
/// and main line. Of several studies of one game, only the one that was changed last is paired. A
/// file of several games is no study of any one game.
class StudyLinks {
public:
    explicit StudyLinks(const GameCatalog& catalog);

    std::optional<LibraryGameId> study_of(LibraryGameId game) const;
    std::optional<LibraryGameId> game_of(LibraryGameId study) const;

private:
    std::map<LibraryGameId, LibraryGameId> studies_by_game_;
    std::map<LibraryGameId, LibraryGameId> games_by_study_;
};

} // namespace heatmate::library
