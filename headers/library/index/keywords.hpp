#pragma once

#include "core/enum_array.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// A searchable property of a game: how it ended, its speed or its variant. It does not depend on
/// how the game's site spells it.
enum class GameKeyword : std::uint8_t {
    checkmate,
    resignation,
    time_forfeit,
    abandonment,
    stalemate,
    repetition,
    fifty_moves,
    insufficient_material,
    agreement,
    bullet,
    blitz,
    rapid,
    classical,
    correspondence,
    chess960
};
inline constexpr int keyword_count = index_of(GameKeyword::chess960) + 1;

/// A keyword in lower-case words: "blitz", "time forfeit".
std::string name_of(GameKeyword keyword);

constexpr bool is_speed(GameKeyword keyword) {
    return keyword >= GameKeyword::bullet && keyword <= GameKeyword::correspondence;
}

/// A game's search keywords: how it ended, its speed and its variant, as far as they are known.
std::vector<GameKeyword> keywords_of(const PgnGame& game, const Board& end);

/// The search keyword that a lower-case word stands for: "timeout" and "flagged" give
/// `time_forfeit`.
std::optional<GameKeyword> keyword_named(std::string_view word);

} // namespace heatmate::library
