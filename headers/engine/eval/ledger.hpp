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

/// A middlegame and an endgame value in one integer, so that one addition adds both.
class Tapered {
public:
    constexpr Tapered() = default;
    constexpr explicit Tapered(Weight weight) : both_(weight.endgame * half + weight.middlegame) {}

    constexpr void add(Tapered other, int times = 1) { both_ += other.both_ * times; }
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
    std::array<Tapered, weight_count> tapered;
    for (int index = 0; index < weight_count; ++index)
        tapered[index] = Tapered(weights[index]);
    return tapered;
}();

/// One weight of a feature's table.
struct Slot {
    std::ptrdiff_t index;

    constexpr Slot(Feature feature, int row, int column)
        : index(feature_offsets[index_of(feature)] +
                std::ptrdiff_t{row} * feature_shapes[feature].columns + column) {
        assert(row >= 0 && row < feature_shapes[feature].rows && column >= 0 &&
               column < feature_shapes[feature].columns);
    }
    constexpr Slot(Feature feature, int column = 0) : Slot(feature, 0, column) {}
};

// The evaluation is written once, against a ledger. The search gives it one that sums, and the
// tuner and the explanation one that counts.

struct SummingLedger {
    Tapered total;

    void add(Color side, Slot slot, int times = 1) {
        total.add(tapered_weights[slot.index], side == Color::white ? times : -times);
    }
};

struct CountingLedger {
    std::vector<int> counts = std::vector<int>(weight_count);

    void add(Color side, Slot slot, int times = 1) {
        counts[slot.index] += side == Color::white ? times : -times;
    }
};

} // namespace heatmate::engine
