#pragma once

#include "core/expected.hpp"
#include "library/index/indexer.hpp"
#include "library/index/volume.hpp"
#include "notation/pgn/text_source.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::library {

/// Whether a player's name is in `names`, ignoring case, accents and punctuation.
bool is_among(const std::string& name, const std::vector<std::string>& names);

/// Where one copy of a library game is stored: its folder, its PGN file and its row in the index.
struct GameLocation {
    GameFolder game_folder = GameFolder::imported;
    std::filesystem::path path{};
    IndexedFile file{};
    GameMetadata row{};
    ContentHash content_hash{};
};

/// A game found in the library: the location of its main copy, the texts that lists show, and the
/// locations of its duplicates.
struct FoundGame : GameLocation {
    EnumArray<GameTextField, std::string, field_count> texts{};
    std::vector<GameLocation> copies{};

    const std::string& name(Color side) const { return texts[name_field(side)]; }
    /// The colour that the user played in this game; none if the user did not play in it.
    std::optional<Color> my_side(const std::vector<std::string>& my_names) const;
};

/// When a game was played. One from elsewhere that does not tell its time of day counts as played
/// when the day began.
std::chrono::sys_seconds time_of(const FoundGame& game);

/// A library game's caption, cut to `width` columns: "2024.03.09  Player A - Player B  1-0  B90
/// Sicilian, Najdorf". A study's caption says that it is one.
std::string caption_of(const FoundGame& game, std::size_t width);
/// A library game's caption as worded for screen readers.
std::string spoken_caption_of(const FoundGame& game);
/// A game's result in words, such as "White won".
std::string in_words(GameResult result);

/// Loads the full PGN of games found in the library. It is fastest when each file's games are read
/// in file order.
class GameReader {
public:
    /// Loads a game, merging in the tags, comments and variations of its duplicates. Fails if a
    /// file has changed since the game was found.
    Expected<PgnGame> read(const FoundGame& game);

private:
    struct OpenFile {
        explicit OpenFile(const std::filesystem::path& path) : bytes(path, std::ios::binary) {}

        std::ifstream bytes;
        TextSource text{bytes};
    };

    Expected<PgnGame> read_record(const GameLocation& game);
    std::string text_of(const GameLocation& game);

    std::map<std::filesystem::path, OpenFile> files_;
};

} // namespace heatmate::library
