#pragma once

#include "core/random.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/position_key.hpp"

#include <array>
#include <cstdint>

namespace heatmate::library {

/// A hash of a game's tags, moves, variations and comments that ignores their layout. The library's
/// files store it, so it must be the same in every release.
enum class ContentHash : std::uint64_t {};

ContentHash content_hash_of(const PgnGame& game);

/// A hash of a game's start position and main line. The library's files store it, so it must be the
/// same in every release.
std::uint64_t main_line_hash_of(const PgnGame& game);

/// The hashes that decide whether two PGN records are copies of one game; `find_duplicates` has the
/// rules. It is written to the index as raw bytes.
struct GameIdentity {
    /// Hashes of twelve PGN tags such as Round and UTCTime, and of the last clock time. Each is
    /// zero if unknown.
    using Details = std::array<std::uint32_t, 13>;
    /// Whether a game's tags give both players' names and the exact day.
    enum class PairingTags : std::uint32_t { vague, exact };

    ContentHash content_hash{};
    /// A hash of the id that a site such as Lichess gave the game, and of the start position; zero
    /// if the game has no id.
    std::uint64_t site_id = 0;
    /// A hash of the two players' names, the date and the start position.
    std::uint64_t players_and_date = 0;
    /// The game's `main_line_hash_of`.
    std::uint64_t moves = 0;
    PositionKey last_position{};
    /// Hashes of minor tags that tell games apart: if two records both have one and it differs,
    /// they are different games.
    Details details{};
    PairingTags pairing = PairingTags::vague;

    std::uint32_t& last_clock() { return details.back(); }
    std::uint64_t players_date_and_moves() const { return mix_bits(players_and_date) + moves; }
};

GameIdentity identity_of(const PgnGame& game, PositionKey last_position);

} // namespace heatmate::library
