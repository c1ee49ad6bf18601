#pragma once

#include "tuning/commands.hpp"

#include <atomic>
#include <limits>
#include <sstream>
#include <string>
#include <vector>

namespace heatmate::tuning {

struct TuningRun {
    int status = 0;
    std::string out;
    std::string reports;
};

/// Runs the tuning program. It is cancelled once it has asked `patience` times whether to go on.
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
