#pragma once

#include "core/enum_array.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::coach {

/// A tactical motif, mating pattern or positional factor that a move can allow or overlook. There
/// is no catch-all theme.
enum class Theme : std::uint8_t {
    hanging_piece,
    fork,
    pin,
    skewer,
    discovered_attack,
    double_check,
    trapped_piece,
    deflection,
    attraction,
    capturing_defender,
    intermezzo,
    promotion,
    mate,
    back_rank_mate,
    smothered_mate,
    arabian_mate,
    anastasia_mate,
    hook_mate,
    dovetail_mate,
    boden_mate,
    king_safety,
    development,
    pawn_structure,
    passed_pawn,
    activity,
    bad_trade,
    opposition,
    pawn_race
};

inline constexpr std::size_t theme_count = index_of(Theme::pawn_race) + 1;

constexpr bool is_mate(Theme theme) {
    return theme >= Theme::mate && theme <= Theme::boden_mate;
}

/// A theme's identifier in files, such as "backRankMate". Tactical themes use Lichess's
/// identifiers.
std::string code_of(Theme theme);
/// Parses a theme's identifier, such as "backRankMate", ignoring case.
std::optional<Theme> parse_theme(std::string_view code);
/// A theme's name for use in a sentence: "a back-rank mate", "the opposition".
std::string name_of(Theme theme);

} // namespace heatmate::coach
