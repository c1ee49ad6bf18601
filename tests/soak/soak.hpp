#pragma once

#include "core/random.hpp"

#include <string>

namespace heatmate {

/// It throws if a promise is broken.
void expect(bool holds, const std::string& promise);

/// Shows the peak memory at each tenth of the way, where growth would be seen.
void show_progress(int done, int count);

/// Types and clicks at random in every activity, so many times.
void soak_use(int count, Random& random);

} // namespace heatmate
