#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

// Sites, databases and the built-in book name the same opening in different ways.

/// The family of an opening: "Sicilian" for "B90 Sicilian, Najdorf" and for "B20 Sicilian Defense:
/// Bowdler Attack".
std::string family_of(std::string_view opening);

/// What all names of a family share, such as Petrov, Petrov's, Petroff and Russian.
std::string family_key(std::string_view family);

/// Whether a word is one that some names of an opening have and others leave out, as "Defence" is.
bool is_optional_in_names(std::string_view typed);

/// The search keys of all names that a typed word could mean as the name of an opening.
std::vector<std::string> opening_keys_for(std::string_view typed);

} // namespace heatmate::library
