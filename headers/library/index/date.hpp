#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// A date packed into a number such as 20240309. An unknown year, month or day is zero.
enum class Date : std::uint32_t {};

/// Formats the known parts of a date: "2024.03.09", "2024.03" or "2024". An unknown date gives an
/// empty string.
std::string to_string(Date date);

/// Parses a typed date, year first, separated by dots, dashes or slashes: "2024-03", "2024.??.??".
std::optional<Date> parse_date(std::string_view text);

/// The date of a point in time, in the local time zone.
Date date_of(std::chrono::system_clock::time_point time);

/// The moment of a date and a time of day in UTC. An unknown month or day counts as the first.
std::chrono::sys_seconds start_of(Date date, std::uint32_t second_of_day);

/// The date so many days before another, or after it if `days` is negative. An unknown month or day
/// counts as the first, and an unknown date stays unknown.
Date days_before(Date date, int days);
/// The next year, month or day, by the last part of a date that is known: 2025 for 2024. It is only
/// for comparisons, since it may have the month 13 or the day 32.
Date date_after(Date date);

/// A game's date from its PGN tags, whatever their date format. Ambiguous parts are left unknown.
Date date_in(const std::vector<PgnTag>& tags);

/// A game's start time in seconds after midnight, from its PGN tags; zero if they give none.
std::uint32_t second_of_day_in(const std::vector<PgnTag>& tags);

} // namespace heatmate::library
