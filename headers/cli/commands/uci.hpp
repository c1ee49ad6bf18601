#pragma once

#include "cli/arguments.hpp"
#include "platform/console.hpp"

#include <string_view>

namespace heatmate::cli {

/// Speaks UCI on the console until `quit` or the end of input. `first_line` was read already.
ExitStatus speak_uci(const Arguments& arguments, platform::Console& console,
                     std::string_view first_line = "");

} // namespace heatmate::cli
