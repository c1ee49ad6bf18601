#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>

/// What the trainers need for gradient descent.
namespace heatmate::tuning {

/// What holds weights back.
struct Restraint {
    /// The share of a weight that is forgotten, for each unit of the learning rate.
    float decay;
    float largest;
};

/// One step of AdamW, the same for every weight.
class AdamStep {
public:
    AdamStep(float rate, std::int64_t number, Restraint restraint)
        : kept_(1 - rate * restraint.decay),
          size_(rate * std::sqrt(1 - std::pow(variance_memory, static_cast<float>(number))) /
                (1 - std::pow(momentum_memory, static_cast<float>(number)))),
          largest_(restraint.largest) {}

    /// The same step, but for its size.
    AdamStep times(float factor) const {
        AdamStep scaled = *this;
        scaled.size_ *= factor;
        return scaled;
    }

    template <typename Row>
    void apply(const Row& gradient, Row& momentum, Row& variance, Row& weights) const {
        for (std::size_t index = 0; index < gradient.values.size(); ++index)
            apply(gradient.values[index], momentum.values[index], variance.values[index],
                  weights.values[index]);
    }

    void apply(float gradient, float& momentum, float& variance, float& weight) const {
        momentum = momentum_memory * momentum + (1 - momentum_memory) * (gradient + tiny);
        variance =
            variance_memory * variance + (1 - variance_memory) * (gradient * gradient + tiny);
        const float moved = kept_ * weight - size_ * momentum / std::sqrt(variance);
        weight = std::min(std::max(moved, -largest_), largest_);
    }

private:
    static constexpr float momentum_memory = 0.9F;
    static constexpr float variance_memory = 0.999F;
    /// Keeps the means of an unused weight from dividing by zero, and from the slow denormal
    /// numbers.
    static constexpr float tiny = 1e-10F;

    float kept_;
    float size_;
    float largest_;
};

/// A learning rate that falls along half a cosine as the share of the work that is done goes from
/// 0 to 1: large steps at first, and small ones at the end.
inline float falling_rate(double first, double last, double share) {
    return static_cast<float>(last + (first - last) * (1 + std::cos(std::numbers::pi * share)) / 2);
}

/// The `index`-th of `count` nearly equal parts.
template <typename Item>
std::span<Item> part_of(std::span<Item> whole, std::size_t index, std::size_t count) {
    const std::size_t first = whole.size() * index / count;
    return whole.subspan(first, whole.size() * (index + 1) / count - first);
}

} // namespace heatmate::tuning
