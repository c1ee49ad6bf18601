#pragma once

#include "core/expected.hpp"
#include "library/index/reading.hpp"
#include "library/index/volume.hpp"
#include "notation/pgn/text_source.hpp"

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::library {

/// Whether a name is one of these, in any case.
bool is_among(const std::string& name, const std::vector<std::string>& names);

/// A game of the library: what a list shows of it, and where it is.
struct FoundGame {
    GameId id{};
    Row row{};
    EnumArray<Field, std::string, field_count> texts{};
    Shelf shelf = Shelf::imported;
    std::filesystem::path path{};
    CoveredFile file{};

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
    /// It fails if the file has changed since the game was found.
    Expected<PgnGame> read(const FoundGame& game);

private:
    std::string text_of(const FoundGame& game);

    std::filesystem::path path_;
    std::ifstream file_;
    std::optional<TextSource> text_;
};

} // namespace heatmate::library
