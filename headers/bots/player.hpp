#pragma once

#include "core/expected.hpp"
#include "core/rating.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

enum class PlayerKind : std::uint8_t {
    human,
    random,
    heatmap,
    level,
    depth,
    engine,
    external,
    rated,
    imitation
};

/// Describes who plays one side, a human or some kind of bot, as named on the command line.
struct PlayerSpec {
    PlayerKind kind = PlayerKind::human;
    /// The N of `level:N`, `rated:N` or `depth:N`.
    int number = 0;
    /// The command of an external engine, or the name of the person to imitate: the text after
    /// "uci:" or "like:".
    std::string command{};

    bool is_person() const { return kind == PlayerKind::human; }
    bool operator==(const PlayerSpec&) const = default;
};

/// The forms that `parse_player` reads, for help and error messages.
inline constexpr std::string_view player_forms =
    "human, random, heatmap, level:N (1 to 12), rated:N (400 to 2400), like:NAME, depth:N, "
    "engine or uci:COMMAND[,Option=value...]";

Expected<PlayerSpec> parse_player(std::string_view text);

/// Formats a player as text that `parse_player` can read back.
std::string to_string(const PlayerSpec& player);

/// The player's name as shown on the screen and written in the PGN.
std::string display_name(const PlayerSpec& player);

/// The player's rating on the scale of the levels, if it is known.
std::optional<Rating> rating_of(const PlayerSpec& player);

/// Whether the player is a human-like bot: `rated:N`, `like:NAME`, or any level below the top one.
bool plays_like_people(const PlayerSpec& player);

} // namespace heatmate
