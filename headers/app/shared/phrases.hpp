#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heatmate::app {

inline constexpr std::string_view usual_choice = "USUAL";

/// What a line in a person's own words may mean, the likeliest first, each as it would be typed
/// to the program: "who is winning?" is "ahead".
std::vector<std::string> meanings_of(std::string_view line);

/// Whether it asks how a thing is done, and so is no order to do it.
bool asks_how(std::string_view line);

} // namespace heatmate::app
