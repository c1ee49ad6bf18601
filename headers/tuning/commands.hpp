#pragma once

#include "tuning/task_control.hpp"

#include <ostream>
#include <span>
#include <string>

namespace heatmate::tuning {

/// Runs one command line of the `tuning` program and returns its exit status. Results go to `out`;
/// progress and errors are reported through `task`.
int run_tuning(std::span<const std::string> words, std::ostream& out, const TaskControl& task);

} // namespace heatmate::tuning
