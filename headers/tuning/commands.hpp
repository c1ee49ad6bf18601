#pragma once

#include "tuning/task.hpp"

#include <ostream>
#include <span>
#include <string>

namespace heatmate::tuning {

/// Runs a command line of the tuning program, and returns its exit status. Results go to `out`.
int run_tuning(std::span<const std::string> words, std::ostream& out, const Task& task);

} // namespace heatmate::tuning
