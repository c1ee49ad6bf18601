#pragma once

#include "core/random.hpp"
#include "engine/features.hpp"
#include "tuning/dataset.hpp"

#include <array>
#include <span>
#include <vector>

namespace heatmate::tuning {

struct TunerPlan {
    /// How much of the target is the game's result; the rest is the search's score.
    float result_share = 0.5F;
    int threads = 1;
};

/// Fits all weights at once, so that the evaluation predicts the targets: Adam on small batches,
/// minimising the squared error of the expected result.
class Tuner {
public:
    Tuner(std::span<const engine::Weight> start, const TunerPlan& plan);

    /// One pass over the examples, which it shuffles. `rate` is about a step's size in centipawns.
    void train(std::vector<Example>& examples, float rate);
    double error_on(std::span<const Example> examples) const;
    std::vector<engine::Weight> weights() const;

private:
    /// A middlegame and an endgame number for each weight.
    using Pairs = std::vector<std::array<float, 2>>;

    float prediction_for(const Example& example) const;
    float target_for(const Example& example) const;
    void add_gradient(const Example& example, Pairs& gradient) const;
    void step(const std::vector<Pairs>& gradients, float rate, float pull);

    TunerPlan plan_;
    Pairs weights_;
    Pairs momentum_;
    Pairs variance_;
    Random random_{Seed{}};
};

} // namespace heatmate::tuning
