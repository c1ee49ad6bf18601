#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heatmate::library {

/// The texts that a half-typed search may become, the likeliest first: "my losses" for "my los",
/// and "2020-2029" for "202". Names are left out, since any part of a name finds it.
std::vector<std::string> completions_of_search(std::string_view text);

} // namespace heatmate::library
