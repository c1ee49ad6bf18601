#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace heatmate {

/// The seed of a random number generator.
enum class Seed : std::uint64_t {};

/// Mixes the bits of a number, so that similar inputs give unrelated results (SplitMix64's
/// finaliser).
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/// A random number generator (SplitMix64). A seed gives the same numbers with every compiler, which
/// the standard library's distributions do not guarantee.
class Random {
public:
    constexpr explicit Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    constexpr std::uint64_t next() { return mix_bits(state_ += 0x9E3779B97F4A7C15); }

    /// A random integer from 0 up to, but not including, a positive `bound`.
    constexpr std::size_t below(std::size_t bound) { return next() % bound; }

    /// A random real number from 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    /// Draws a seed for a second generator, whose numbers then do not depend on how much this
    /// generator is used afterwards.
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
