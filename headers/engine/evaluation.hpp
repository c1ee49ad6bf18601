#pragma once

#include "core/score.hpp"
#include "core/setup.hpp"
#include "engine/features.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate::engine {

/// What a search takes a position for before it looks at a move, for White: the network's score,
/// with what is known of endings and of huge leads.
Score static_score(const Setup& setup);

/// The hand-made evaluation of a position, taken apart. All of it is from White's side.
struct Trace {
    /// For each weight, how often it counts for White less how often for Black.
    std::vector<int> counts;
    int phase = 0;
    int scale = full_scale;
    /// The hunt of a bare king is scored by rule, and not by weights.
    bool is_by_rule = false;
    int centipawns = 0;
};

Trace trace_of(const Setup& setup);

/// The weights that the engine was compiled with.
std::span<const Weight> current_weights();

/// One line of the evaluation's explanation.
struct TermExplanation {
    std::string name;
    std::string meaning;
    Score score;
};

/// The terms of a position, for White. They add up to its hand-made evaluation.
std::vector<TermExplanation> explain(const Setup& setup);

} // namespace heatmate::engine
