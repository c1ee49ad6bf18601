#pragma once

#include <array>
#include <cstddef>

namespace heatmate::tuning {

/// A fixed-length vector of numbers with SIMD arithmetic. Training spends most of its time here, so
/// the loops use explicit vector types: a running sum then stays in registers, and a dot product
/// may be reordered.
template <typename Number, int Width>
struct alignas(64) SimdVector {
    std::array<Number, Width> values;

    void operator+=(const SimdVector& other) {
#pragma GCC unroll 16
        for (std::size_t index = 0; index < vectors; ++index)
            lanes()[index] += other.lanes()[index];
    }

    void add(const SimdVector& other, Number times) {
#pragma GCC unroll 16
        for (std::size_t index = 0; index < vectors; ++index)
            lanes()[index] += other.lanes()[index] * times;
    }

    Number dot(const SimdVector& other) const {
        Lanes products{};
#pragma GCC unroll 16
        for (std::size_t index = 0; index < vectors; ++index)
            products += lanes()[index] * other.lanes()[index];
        using Four [[gnu::vector_size(4 * sizeof(Number))]] = Number;
        Four four{};
#pragma GCC unroll 4
        for (std::size_t first = 0; first < sizeof(Lanes) / sizeof(Number); first += 4)
            four += Four{products[first], products[first + 1], products[first + 2],
                         products[first + 3]};
        four += Four{four[2], four[3], four[2], four[3]};
        return four[0] + four[1];
    }

private:
    using Lanes [[gnu::vector_size(__BIGGEST_ALIGNMENT__), gnu::may_alias]] = Number;
    static constexpr std::size_t vectors = Width * sizeof(Number) / __BIGGEST_ALIGNMENT__;

    Lanes* lanes() {
        return reinterpret_cast<Lanes*>(values.data());
    }
    const Lanes* lanes() const {
        return reinterpret_cast<const Lanes*>(values.data());
    }
};

template <int Width>
using FloatVector = SimdVector<float, Width>;

} // namespace heatmate::tuning
