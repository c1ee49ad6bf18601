#pragma once

#include "core/rating.hpp"
#include "tuning/task_control.hpp"

#include <filesystem>
#include <string>

namespace heatmate::tuning {

/// The games to review, how many sides of them at each rating, and a file that keeps the summaries
/// for the next run. With an empty path for that file, nothing is kept.
struct PeerSample {
    std::filesystem::path games;
    int sides = 0;
    std::filesystem::path cache{};
};

/// Measures how players of each peer rating go wrong, and returns the C++ source of
/// `peer_figures.hpp`. It reviews the even-numbered games, in the way that insights reviews the
/// user's. The games of `scored` have `[%eval]` scores, and those of `unscored` mostly have none.
std::string peer_figures_source(const PeerSample& scored, const PeerSample& unscored,
                                const TaskControl& task);

/// Makes up players from random odd-numbered games of one rating, and reports how many of them
/// insights tells of a weakness. Some have ordinary games, and some have games picked to show one.
std::string findings_report(const PeerSample& sample, Rating rating, const TaskControl& task);

} // namespace heatmate::tuning
