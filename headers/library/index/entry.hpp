#pragma once

#include "core/enum_array.hpp"
#include "core/game_result.hpp"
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

/// The texts of a game. The title is its chapter or event, and `place` whatever else says where it
/// was played. Only a game of a person against a bot has a bot.
enum class TextField : std::uint8_t { white, black, opening, title, place, bot };
inline constexpr std::size_t field_count = 6;

constexpr TextField name_field(Color side) {
    return side == Color::white ? TextField::white : TextField::black;
}

/// A move in twelve bits, the same in both variants. Zero is the end of a game.
enum class MoveCode : std::uint16_t {};

MoveCode code_of(const Board& board, Move move);

/// What a game that was played here is to its player.
enum class PlayStatus : std::uint8_t { none, can_go_on, is_on_record };

enum class Counted : std::uint8_t { no, yes };

/// What the index knows of a game beside its texts and its positions. It is stored as its bytes.
struct GameRow {
    /// Where its text is, as `TextSource` counts bytes.
    std::uint64_t offset = 0;
    std::uint32_t length = 0;
    /// Among those of its volume.
    std::uint32_t file = 0;
    Date date{};
    std::uint32_t second_of_day = 0;
    std::uint16_t plies = 0;
    /// The numbers of its texts in its segment.
    EnumArray<TextField, std::uint16_t, field_count> texts{};
    GameResult result = GameResult::unfinished;
    PlayStatus standing = PlayStatus::none;
    /// In a game against a bot.
    Color person = Color::white;
    /// How many of the tags that name its opening it has.
    std::uint8_t searched_tags = 0;
    /// For whom it says something of their play, as `counts_for` decides.
    ByColor<Counted> counted{};
    std::array<std::uint8_t, 4> unused{};
};

/// A game on its way into the index.
struct IndexEntry {
    struct PositionVisit {
        PositionKey position;
        MoveCode next;
    };

    GameIdentity identity{};
    GameRow row{};
    /// The opening is "B90 Sicilian, Najdorf".
    EnumArray<TextField, std::string, field_count> texts{};
    /// The first visit of the main line to each of its positions.
    std::vector<PositionVisit> visits{};
    std::vector<Keyword> keywords{};
};

IndexEntry entry_of(const PgnGame& game);

} // namespace heatmate::library
