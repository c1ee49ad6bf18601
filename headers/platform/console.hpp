#pragma once

#include "platform/environment.hpp"
#include "platform/line_reader.hpp"

#include <ostream>

namespace heatmate::platform {

/// The program's standard input, output and error streams, and its environment. Tests pass in pipes
/// and string streams.
struct Console {
    LineReader& input;
    std::ostream& out;
    std::ostream& errors;
    Environment environment;
};

} // namespace heatmate::platform
