#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// A date as the number 20240309. What is not known of it is zero.
enum class Date : std::uint32_t {};

/// "2024.03.09", "2024.03" or "2024"; empty if nothing is known.
std::string to_string(Date date);

/// Reads a typed date, year first, parted by dots, dashes or slashes: "2024-03", "2024.??.??".
std::optional<Date> parse_date(std::string_view text);

/// As much of a game's date as its tags tell for certain, however they write it.
Date date_in(const std::vector<Tag>& tags);

/// When in its day a game began, or zero if its tags do not say.
std::uint32_t second_of_day_in(const std::vector<Tag>& tags);

} // namespace heatmate::library
