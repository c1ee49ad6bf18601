#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::app {

inline constexpr std::string_view usual_choice = "USUAL";

/// What a line in a person's own words may mean.
struct Meaning {
    /// A phrase may be all of the line, or only stand somewhere in it.
    enum class Match : std::uint8_t { whole, loose };

    /// As it would be typed to the program: "who is winning?" is "ahead".
    std::string typed;
    Match match = Match::whole;
};

/// The likeliest first.
std::vector<Meaning> meanings_of(std::string_view line);

/// Whether it asks how a thing is done, and so is no order to do it.
bool asks_how(std::string_view line);

} // namespace heatmate::app
