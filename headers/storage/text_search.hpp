#pragma once

#include <string>
#include <string_view>

namespace heatmate {

// The one way in which names, openings and other tags are compared and searched.

/// A text as it is compared: in small letters, without accents or apostrophes, with one space for
/// any other punctuation, and in British spelling. "Réti's  Defense" is "retis defence".
std::string folded(std::string_view text);

/// A text as it is searched: folded, and then on further lines its other spellings, so that any of
/// Hübner, Huebner and Hubner finds the first two.
std::string searchable(std::string_view text);

/// What to look for in a `searchable` text when this is typed. "Petrov's" looks for "petrov".
std::string search_key(std::string_view typed);

/// Whether each word that was typed is a part of the text.
bool has_words(std::string_view text, std::string_view typed);

} // namespace heatmate
