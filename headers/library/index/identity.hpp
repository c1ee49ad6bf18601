#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "rules/position_key.hpp"

#include <array>
#include <cstdint>

namespace heatmate::library {

/// A hash of all that a game says: its tags, moves, variations and notes, but not their layout.
/// Files of the library store it, so it is the same in every release.
enum class ContentHash : std::uint64_t {};

ContentHash content_hash_of(const PgnGame& game);

/// What is needed to tell whether two records are copies of one game, as hashes. The index stores
/// it as its bytes, and `find_duplicates` has the rules.
struct GameIdentity {
    /// Twelve tags such as Round and UTCTime, and the last clock. Zero for each that is unknown.
    using Details = std::array<std::uint32_t, 13>;
    /// Whether the game says in full who played it on which day.
    enum class Pairing : std::uint32_t { vague, exact };

    ContentHash content_hash{};
    /// The id that its site gave the game, and the first position. Zero if it has no id.
    std::uint64_t site_id = 0;
    /// The two players, the date and the first position.
    std::uint64_t players_and_date = 0;
    /// The first position and the main line.
    std::uint64_t moves = 0;
    PositionKey last_position{};
    /// Where two records both have one and it differs, they are two games.
    Details details{};
    Pairing pairing = Pairing::vague;

    std::uint32_t& last_clock() { return details.back(); }
};

GameIdentity identity_of(const PgnGame& game, PositionKey last_position);

} // namespace heatmate::library
