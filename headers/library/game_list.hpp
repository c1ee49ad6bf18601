#pragma once

#include "core/rating.hpp"
#include "library/found_game.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::library {

/// The columns by which a list of games can be sorted. `opponent`, `rating` (the opponent's) and
/// `result` are seen from the user's side, or from White's in a game that is not the user's.
enum class GameColumn : std::uint8_t { date, opponent, rating, result, speed, opening, accuracy };
enum class SortDirection : std::uint8_t { ascending, descending };

/// The order of a list of games. Unknown values come last in both directions, and games with equal
/// values are listed newest first.
struct GameOrder {
    GameColumn column = GameColumn::date;
    SortDirection direction = SortDirection::descending;
};

/// Each side's accuracy in the reviewed games, keyed by the game's `main_line_hash_of`.
using Accuracies = std::map<std::uint64_t, ByColor<std::optional<double>>>;

/// One row of a list of games.
struct GameRow {
    FoundGame found{};
    std::optional<Color> my_side{};
    ByColor<std::optional<Rating>> ratings{};
    /// The game's speed, from `bullet` to `correspondence`.
    std::optional<GameKeyword> speed{};
    /// The user's accuracy, or White's if the game is not the user's.
    std::optional<double> accuracy{};
    /// The file of a stored study of this very game. It is empty if there is none, and in a study's
    /// own row.
    std::filesystem::path study{};
    /// The state of the study's file when the row was listed.
    FileChangeStamp study_stamp{};
};

class GameCatalog;
class StudyLinks;
struct LibraryGameId;

/// The sorted result of `Library::list`. It is an immutable snapshot that is cheap to copy, and any
/// thread may read it, whatever happens to the `Library` meanwhile.
class GameList {
public:
    GameList() = default;
    GameList(std::shared_ptr<const GameCatalog> catalog, std::shared_ptr<const StudyLinks> studies,
             std::vector<LibraryGameId> games, std::vector<std::string> my_names,
             Accuracies accuracies);

    std::size_t size() const;
    /// Reads one row from the index. The row is empty if the index is corrupt there, or if the list
    /// has no such row.
    GameRow at(std::size_t index) const;

private:
    struct Contents;

    std::shared_ptr<const Contents> contents_;
};

} // namespace heatmate::library
