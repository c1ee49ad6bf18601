#pragma once

#include "platform/environment.hpp"
#include "platform/line_reader.hpp"

#include <ostream>

namespace heatmate::platform {

/// The program's ends to the outside. A test hands in pipes and string streams.
struct Console {
    LineReader& input;
    std::ostream& out;
    std::ostream& errors;
    Environment environment;
};

} // namespace heatmate::platform
