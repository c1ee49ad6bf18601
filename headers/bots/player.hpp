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
    outside,
    rated
};

/// Who sits at one side of the board, as the command line names it.
struct PlayerSpec {
    PlayerKind kind = PlayerKind::human;
    /// The level, the rating, or the depth.
    int number = 0;
    /// What follows "uci:".
    std::string command{};

    bool is_person() const { return kind == PlayerKind::human; }
    bool operator==(const PlayerSpec&) const = default;
};

/// The forms that `parse_player` reads, for help and error messages.
inline constexpr std::string_view player_forms =
    "human, random, heatmap, level:N (1 to 12), rated:N (400 to 2400), depth:N, engine or "
    "uci:COMMAND[,Option=value...]";

Expected<PlayerSpec> parse_player(std::string_view text);

/// The text that `parse_player` reads back.
std::string to_string(const PlayerSpec& player);

/// The name on the screen and in a game's record.
std::string display_name(const PlayerSpec& player);

/// Where it stands on the scale of the levels, if that is known.
std::optional<Rating> rating_of(const PlayerSpec& player);

/// Whether it is `rated:N`, or a level below the last.
bool plays_like_people(const PlayerSpec& player);

} // namespace heatmate
