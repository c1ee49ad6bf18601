#pragma once

namespace heatmate::engine {

/// A yes or no as a number: to index a table with, or to multiply by instead of branching.
constexpr int one_if(bool condition) {
    return condition ? 1 : 0;
}

} // namespace heatmate::engine
