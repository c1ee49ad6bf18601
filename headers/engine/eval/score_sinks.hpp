#pragma once

#include "core/color.hpp"
#include "engine/eval/weights.hpp"
#include "engine/one_if.hpp"

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace heatmate::engine {

/// A middlegame score and an endgame score packed into one integer, so that one addition adds both.
class TaperedScore {
public:
    constexpr TaperedScore() = default;
    constexpr explicit TaperedScore(EvalWeight weight)
        : both_(weight.endgame * half + weight.middlegame) {}

    constexpr void add(TaperedScore other, int times = 1) { both_ += other.both_ * times; }
    constexpr int middlegame() const { return static_cast<std::int16_t>(both_); }
    constexpr int endgame() const { return (both_ - middlegame()) / half; }
    constexpr int at_phase(int phase) const {
        return (middlegame() * phase + endgame() * (full_phase - phase)) / full_phase;
    }

private:
    static constexpr std::int32_t half = 1 << 16;

    std::int32_t both_ = 0;
};

inline constexpr auto tapered_weights = [] {
    std::array<TaperedScore, weight_count> tapered;
    for (int index = 0; index < weight_count; ++index)
        tapered[index] = TaperedScore(weights[index]);
    return tapered;
}();

/// The index of one evaluation weight, computed from its feature and its row and column in that
/// feature's table.
struct EvalWeightIndex {
    std::ptrdiff_t index;

    constexpr EvalWeightIndex(EvalFeature feature, int row, int column)
        : index(feature_offsets[index_of(feature)] +
                std::ptrdiff_t{row} * feature_shapes[feature].columns + column) {
        assert(row >= 0 && row < feature_shapes[feature].rows && column >= 0 &&
               column < feature_shapes[feature].columns);
    }
    constexpr EvalWeightIndex(EvalFeature feature, int column = 0)
        : EvalWeightIndex(feature, 0, column) {}
};

// The evaluation is written once, as templates that pass each feature to a score sink. The search
// uses a sink that sums the weights. The tuner and the explanation use one that counts the
// features.

/// A score sink that adds up the weights of the evaluation's features, from White's side.
struct EvalScoreSink {
    TaperedScore total;

    void add(Color side, EvalWeightIndex slot, int times = 1) {
        total.add(tapered_weights[slot.index], side == Color::white ? times : -times);
    }
};

/// A score sink that counts how often each evaluation weight applies: White's count minus Black's.
struct FeatureCountSink {
    std::vector<int> counts = std::vector<int>(weight_count);

    void add(Color side, EvalWeightIndex slot, int times = 1) {
        counts[slot.index] += side == Color::white ? times : -times;
    }
};

} // namespace heatmate::engine
