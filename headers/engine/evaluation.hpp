#pragma once

#include "core/score.hpp"
#include "core/setup.hpp"
#include "engine/features.hpp"

#include <span>
#include <string>
#include <vector>

namespace heatmate::engine {

/// The static evaluation that the search uses, for White: the NNUE's score, corrected by the rules
/// for endgames and huge leads.
Score static_score(const PositionSetup& setup);

/// The hand-crafted evaluation of a position, broken down for tuning and explaining. All values are
/// from White's side.
struct EvalTrace {
    /// For each evaluation weight, how often it applies for White minus how often for Black.
    std::vector<int> counts;
    int phase = 0;
    int scale = full_scale;
    /// True if the score is the mop-up evaluation against a bare king, which does not use the
    /// weights.
    bool is_mop_up = false;
    int centipawns = 0;
};

EvalTrace trace_of(const PositionSetup& setup);

/// The weights of the hand-crafted evaluation that the engine was compiled with.
std::span<const EvalWeight> current_weights();

/// One term of the hand-crafted evaluation as shown to the user: its name, its meaning and its
/// score.
struct TermExplanation {
    std::string name;
    std::string meaning;
    Score score;
};

/// Breaks a position's hand-crafted evaluation into terms, for White. The terms add up to the
/// evaluation.
std::vector<TermExplanation> explain(const PositionSetup& setup);

} // namespace heatmate::engine
