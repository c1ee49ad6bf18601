#pragma once

#include <string>
#include <string_view>

namespace heatmate {

// Text normalisation for every comparison and search of player names, opening names and other PGN
// tags.

/// Normalises text for comparison: lower case, no accents or apostrophes, one space for any other
/// punctuation, and British spelling. "Réti's  Defense" becomes "retis defence".
std::string folded(std::string_view text);

/// Prepares text to be searched: its normalised form, then its alternative spellings on further
/// lines. So any of Hübner, Huebner and Hubner finds the first two.
std::string searchable(std::string_view text);

/// Turns a typed search word into the substring to look for in `searchable` text: "Petrov's"
/// becomes "petrov".
std::string search_key(std::string_view typed);

/// Whether every typed word occurs in the text, ignoring case and accents.
bool has_words(std::string_view text, std::string_view typed);

} // namespace heatmate
