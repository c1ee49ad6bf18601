#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace heatmate {

enum class Seed : std::uint64_t {};

/// Spreads the bits of a number so that neighbours give unrelated results (SplitMix64's finaliser).
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/// Random numbers that a seed repeats with every compiler, which the standard distributions do not.
class Random {
public:
    constexpr explicit Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    constexpr std::uint64_t next() { return scrambled(state_ += 0x9E3779B97F4A7C15); }

    /// A number from 0 up to, but not including, a positive `bound`.
    constexpr std::size_t below(std::size_t bound) { return next() % bound; }

    /// A number from 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    /// A seed for a generator that must not depend on how much this one is used afterwards.
    constexpr Seed next_seed() { return Seed{next()}; }

    template <typename Items>
    constexpr auto pick(const Items& items) {
        return items[below(items.size())];
    }

    template <typename Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

} // namespace heatmate
