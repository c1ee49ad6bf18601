#pragma once

#include "core/rating.hpp"
#include "tuning/task_control.hpp"

#include <filesystem>
#include <string>

namespace heatmate::tuning {

/// The games to review, how many sides of them at each rating, and a file that keeps the summaries
/// for the next run. It may be empty.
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

/// Stitches players together from the odd-numbered games of people of one rating, and reports how
/// many are told of a weakness: usual ones, and ones whose games are picked to have one.
std::string findings_report(const PeerSample& sample, Rating rating, const TaskControl& task);

} // namespace heatmate::tuning
