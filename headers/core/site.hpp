#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// A website where people play.
enum class Site : std::uint8_t { lichess, chesscom };

/// "Lichess" or "Chess.com".
std::string name_of(Site site);

/// The website that the value of a PGN `Site` tag names, by its name or by a game's address.
std::optional<Site> site_named_in(std::string_view place);

} // namespace heatmate
