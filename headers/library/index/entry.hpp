#pragma once

#include "core/enum_array.hpp"
#include "core/game_result.hpp"
#include "core/rating.hpp"
#include "library/index/date.hpp"
#include "library/index/identity.hpp"
#include "library/index/keywords.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/board.hpp"
#include "rules/position_key.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// The text fields that the index keeps for a game. `title` is its chapter or event, and `place` is
/// the site and any other event or study name. `bot` is set only in a game of a human against a
/// bot.
enum class GameTextField : std::uint8_t { white, black, opening, title, place, bot };
inline constexpr std::size_t field_count = 6;

constexpr GameTextField name_field(Color side) {
    return side == Color::white ? GameTextField::white : GameTextField::black;
}

/// A move packed into twelve bits, encoded alike in standard chess and Chess960. Zero marks the end
/// of a game.
enum class EncodedMove : std::uint16_t {};

EncodedMove code_of(const Board& board, Move move);

/// Whether a game played in Heatmate can be resumed, counts in the user's record against a bot, or
/// neither.
enum class PlayedGameStatus : std::uint8_t { none, is_resumable, counts_in_record };

/// Whether a game is long enough to count in one side's statistics.
enum class CountsInStats : std::uint8_t { no, yes };

/// The fixed-size record that the index keeps for each game: its place in its file, its date, its
/// result and so on. It is written to disk as raw bytes.
struct GameMetadata {
    /// The byte offset of the game's text in its PGN file, as `TextSource` counts bytes.
    std::uint64_t offset = 0;
    std::uint32_t length = 0;
    /// The number of the game's PGN file among the files that its index volume covers.
    std::uint32_t file = 0;
    Date date{};
    std::uint32_t second_of_day = 0;
    std::uint16_t plies = 0;
    /// The game's text fields, as indexes into its segment's string table.
    EnumArray<GameTextField, std::uint16_t, field_count> texts{};
    GameResult result = GameResult::unfinished;
    PlayedGameStatus play_status = PlayedGameStatus::none;
    /// The human's colour, in a game against a bot.
    Color person = Color::white;
    /// How many of the PGN tags `ECO` and `Opening` the game has.
    std::uint8_t opening_tag_count = 0;
    /// For each side, whether the game is long enough to count in its statistics: see `counts_for`.
    ByColor<CountsInStats> counted{};
    /// Each player's rating from the tags; zero if unknown.
    ByColor<std::uint16_t> rating_points{};
    /// The game's speed; a keyword that is no speed means that it is unknown.
    GameKeyword speed_keyword{};
    std::array<std::uint8_t, 7> unused{};

    std::optional<Rating> rating(Color side) const {
        return rating_points[side] == 0 ? std::nullopt : std::optional(Rating{rating_points[side]});
    }
    std::optional<GameKeyword> speed() const {
        return is_speed(speed_keyword) ? std::optional(speed_keyword) : std::nullopt;
    }
    /// The game's date and time of day as one number, which is greater for a later game.
    std::uint64_t start_time() const {
        return static_cast<std::uint64_t>(date) << 32 | second_of_day;
    }
};

/// Everything that is extracted from one game to be added to the index.
struct IndexEntry {
    /// A position in a game, and the move that was played from it.
    struct PositionVisit {
        PositionKey position;
        EncodedMove next;
    };

    GameIdentity identity{};
    GameMetadata row{};
    /// The game's text fields. The opening has the form "B90 Sicilian, Najdorf".
    EnumArray<GameTextField, std::string, field_count> texts{};
    /// Each distinct position of the main line, with the move played when it first occurred.
    std::vector<PositionVisit> visits{};
    std::vector<GameKeyword> keywords{};
};

IndexEntry entry_of(const PgnGame& game);

} // namespace heatmate::library
