#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::app {

/// The meaning of a phrase such as "whatever": the default answer of the open question.
inline constexpr std::string_view usual_choice = "USUAL";

/// A command or answer that the user's free-form words may stand for.
struct PhraseMeaning {
    /// Whether a known phrase matched the whole typed line, or only a part of it.
    enum class WholeOrPartialMatch : std::uint8_t { whole, loose };

    /// The command as the user would type it: for "who is winning?" it is "ahead".
    std::string typed;
    WholeOrPartialMatch match = WholeOrPartialMatch::whole;
};

/// The commands or answers that a line of free-form words may stand for, the likeliest first.
std::vector<PhraseMeaning> meanings_of(std::string_view line);

/// Whether a typed line is a question, such as "how do I resign", and so must not be run as a
/// command.
bool asks_how(std::string_view line);

} // namespace heatmate::app
