#pragma once

#include "core/color.hpp"
#include "notation/pgn/parser.hpp"
#include "storage/game_source.hpp"

#include <functional>
#include <map>
#include <string>

namespace heatmate::training {

/// The size limit of a repertoire's file, in bytes.
inline constexpr std::uint64_t largest_repertoire = 8 << 20;
Error too_large_repertoire(const std::string& file_name);

/// A game of a PGN file, as a chapter of an opening repertoire.
struct RepertoireChapter {
    PgnGame game;
    /// The game's number in its file.
    std::int64_t number = 1;
    /// The colour that `sides_of` gives it.
    std::optional<Color> side{};
};

/// How a repertoire's file is to be read.
struct RepertoireReading {
    std::string file_name;
    /// The colour that the user has named, if any.
    std::optional<Color> side{};
    PgnReadOptions pgn_options{};
    /// Games that take the place of their saved versions.
    std::map<GameFingerprint, PgnGame> edited_games{};
};

/// Reads the games of a PGN file that have moves. An invalid game is reported through `warn` and
/// skipped.
Expected<std::vector<RepertoireChapter>>
read_chapters(std::istream& input, const RepertoireReading& reading,
              const std::function<void(const std::string&)>& warn);

} // namespace heatmate::training
