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

/// Whether a name is one of these, once all are folded.
bool is_among(const std::string& name, const std::vector<std::string>& names);

/// Where one record of a game is stored.
struct GameLocation {
    GameFolder game_folder = GameFolder::imported;
    std::filesystem::path path{};
    IndexedFile file{};
    GameRow row{};
};

/// A game of the library: where its original is, what a list shows of it, and its other copies.
struct FoundGame : GameLocation {
    EnumArray<TextField, std::string, field_count> texts{};
    std::vector<GameLocation> copies{};

    const std::string& name(Color side) const { return texts[name_field(side)]; }
    /// The side that I had, if I played.
    std::optional<Color> my_side(const std::vector<std::string>& my_names) const;
};

/// "2024.03.09  Player A - Player B  1-0  B90 Sicilian, Najdorf", within so many columns.
std::string caption_of(const FoundGame& game, std::size_t width);
/// The same in words, for a listener.
std::string spoken_caption_of(const FoundGame& game);
/// "White won".
std::string in_words(GameResult result);

/// Reads the games that were found. It is quickest when those of a file come in their order.
class GameReader {
public:
    /// The game with all that any of its copies adds. It fails if a file has changed since the game
    /// was found.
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
