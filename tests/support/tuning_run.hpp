#pragma once

#include "tuning/commands.hpp"

#include <atomic>
#include <limits>
#include <sstream>
#include <string>
#include <vector>

namespace heatmate::tuning {

/// The exit status and the output of one run of the tuning program.
struct TuningRun {
    int status = 0;
    std::string out;
    std::string reports;
};

/// Runs the tuning program in this process, and cancels it after it has polled for cancellation
/// `patience` times.
inline TuningRun run(const std::vector<std::string>& words,
                     int patience = std::numeric_limits<int>::max()) {
    std::ostringstream out;
    std::string reports;
    std::atomic<int> left = patience;
    const int status = run_tuning(
        words, out,
        {[&](const std::string& line) { reports += line + "\n"; }, [&] { return --left < 0; }});
    return {status, out.str(), reports};
}

} // namespace heatmate::tuning
