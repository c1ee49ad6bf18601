#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

// Matching of opening names. Chess sites, databases and the built-in book name the same opening in
// different ways.

/// The family of an opening: "Sicilian" for "B90 Sicilian, Najdorf" and for "B20 Sicilian Defense:
/// Bowdler Attack".
std::string family_of(std::string_view opening);

/// A key that is equal for all names of one opening family, such as Petrov, Petrov's, Petroff and
/// Russian.
std::string family_key(std::string_view family);

/// Whether a search word is optional in opening names, as "Defence" and "Variation" are.
bool is_optional_in_names(std::string_view typed);

/// The search keys for a typed word taken as an opening name: the word itself, and the other names
/// of that opening.
std::vector<std::string> opening_keys_for(std::string_view typed);

} // namespace heatmate::library
