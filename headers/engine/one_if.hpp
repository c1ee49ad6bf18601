#pragma once

namespace heatmate::engine {

/// Converts a condition to 1 or 0, to index a table or to multiply by instead of branching.
constexpr int one_if(bool condition) {
    return condition ? 1 : 0;
}

} // namespace heatmate::engine
