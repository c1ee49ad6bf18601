#pragma once

#include "core/enum_array.hpp"
#include "core/game_result.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/board.hpp"
#include "rules/position_key.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// Two games have the same one if they have the same tags and the same main line.
enum class GameId : std::uint64_t {};

GameId id_of(const PgnGame& game);

/// As the number 20240309. What is not known of it is zero.
enum class Date : std::uint32_t {};

/// "2024.03.09", "2024.03" or "2024"; empty if nothing is known.
std::string to_string(Date date);
/// Reads as much of a date as is known, parted by dots, dashes or slashes: "2024-03", "2024.??.??".
std::optional<Date> parse_date(std::string_view text);

enum class Field : std::uint8_t { white, black, opening, event, bot };
inline constexpr std::size_t field_count = 5;

constexpr Field name_field(Color side) {
    return side == Color::white ? Field::white : Field::black;
}

/// A move in twelve bits, the same in both variants. Zero is the end of a game.
enum class MoveCode : std::uint16_t {};

MoveCode code_of(const Board& board, Move move);

/// What a game that was played here is to its player.
enum class Standing : std::uint8_t { none, can_go_on, is_on_record };

/// What the index knows of a game beside its texts and its positions. It is stored as its bytes.
struct Row {
    /// Where its text is, as `TextSource` counts bytes.
    std::uint64_t offset = 0;
    std::uint32_t length = 0;
    /// Among those of its volume.
    std::uint32_t file = 0;
    Date date{};
    std::uint32_t second_of_day = 0;
    std::uint16_t plies = 0;
    /// The numbers of its texts in its segment.
    EnumArray<Field, std::uint16_t, field_count> texts{};
    GameResult result = GameResult::unfinished;
    Standing standing = Standing::none;
    /// In a game against a bot.
    Color person = Color::white;
    std::uint8_t unused = 0;
};

/// A game on its way into the index.
struct Entry {
    struct Visit {
        PositionKey position;
        MoveCode next;
    };

    GameId id{};
    Row row{};
    /// The opening is "B90 Sicilian, Najdorf". Only a game of a person against a bot has a bot.
    EnumArray<Field, std::string, field_count> texts{};
    /// The first visit of the main line to each of its positions.
    std::vector<Visit> visits{};
};

Entry entry_of(const PgnGame& game);

/// A text as it is searched: in small letters, without commas and apostrophes.
std::string folded(std::string_view text);

} // namespace heatmate::library
