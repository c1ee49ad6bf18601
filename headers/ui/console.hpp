#pragma once

#include "platform/environment.hpp"
#include "platform/line_reader.hpp"

#include <ostream>

namespace heatmate::ui {

/// The program's ends to the outside. A test hands in pipes and string streams.
struct Console {
    platform::LineReader& input;
    std::ostream& out;
    std::ostream& errors;
    platform::Environment environment;
};

} // namespace heatmate::ui
