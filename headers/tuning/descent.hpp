#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>

/// The parts of gradient descent that all trainers share: AdamW and a learning-rate schedule.
namespace heatmate::tuning {

/// The regularisation of AdamW: weight decay, and a limit on the size of any weight.
struct Regularisation {
    /// The fraction by which a weight shrinks in each step, per unit of learning rate.
    float weight_decay;
    float max_weight;
};

/// One update step of the AdamW optimiser, to be applied to every weight. `number` counts the steps
/// from 1, for Adam's bias correction.
class AdamStep {
public:
    AdamStep(float rate, std::int64_t number, Regularisation regularisation)
        : decay_factor_(1 - rate * regularisation.weight_decay),
          size_(rate * std::sqrt(1 - std::pow(beta2, static_cast<float>(number))) /
                (1 - std::pow(beta1, static_cast<float>(number)))),
          max_weight_(regularisation.max_weight) {}

    /// Returns a copy of this Adam step whose step size is multiplied by `factor`.
    AdamStep scaled_by(float factor) const {
        AdamStep scaled = *this;
        scaled.size_ *= factor;
        return scaled;
    }

    /// Returns a copy of this Adam step with another limit on the size of a weight.
    AdamStep limited_to(float max_weight) const {
        AdamStep limited = *this;
        limited.max_weight_ = max_weight;
        return limited;
    }

    template <typename Row>
    void apply(const Row& gradient, Row& momentum, Row& variance, Row& weights) const {
        for (std::size_t index = 0; index < gradient.values.size(); ++index)
            apply(gradient.values[index], momentum.values[index], variance.values[index],
                  weights.values[index]);
    }

    void apply(float gradient, float& momentum, float& variance, float& weight) const {
        momentum = beta1 * momentum + (1 - beta1) * (gradient + epsilon);
        variance = beta2 * variance + (1 - beta2) * (gradient * gradient + epsilon);
        const float moved = decay_factor_ * weight - size_ * momentum / std::sqrt(variance);
        weight = std::min(std::max(moved, -max_weight_), max_weight_);
    }

private:
    static constexpr float beta1 = 0.9F;
    static constexpr float beta2 = 0.999F;
    /// A tiny addend that keeps the running means of an unused weight from reaching zero, which
    /// would divide by zero, and from becoming slow denormal numbers.
    static constexpr float epsilon = 1e-10F;

    float decay_factor_;
    float size_;
    float max_weight_;
};

/// Cosine learning-rate schedule: the rate falls from `first` to `last` as `share`, the fraction of
/// the training that is done, goes from 0 to 1.
inline float cosine_rate(double first, double last, double share) {
    return static_cast<float>(last + (first - last) * (1 + std::cos(std::numbers::pi * share)) / 2);
}

/// Splits a span into `count` nearly equal parts, and returns the part numbered `index`.
template <typename Item>
std::span<Item> part_of(std::span<Item> whole, std::size_t index, std::size_t count) {
    const std::size_t first = whole.size() * index / count;
    return whole.subspan(first, whole.size() * (index + 1) / count - first);
}

} // namespace heatmate::tuning
