#include "tuning/tuner.hpp"

#include "core/parallel.hpp"
#include "tuning/descent.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace heatmate::tuning {

namespace {

constexpr std::size_t batch_size = 16'384;

/// The scale of the evaluation: a lead of this much expects 73% of the points.
constexpr float centipawns_per_logit = 150;

/// Pulls each weight towards zero, so that one which is seldom seen cannot learn noise.
/// It is the pull of a whole epoch, so it fades beside more data.
constexpr float shrinkage = 0.4F;

float expected_result(float centipawns) {
    return 1 / (1 + std::exp(-centipawns / centipawns_per_logit));
}

} // namespace

Tuner::Tuner(std::span<const engine::Weight> start, const TunerPlan& plan)
    : plan_(plan), momentum_(start.size()), variance_(start.size()) {
    for (const engine::Weight weight : start)
        weights_.push_back(
            {static_cast<float>(weight.middlegame), static_cast<float>(weight.endgame)});
}

void Tuner::train(std::vector<Example>& examples, float rate) {
    constexpr std::size_t fetch_ahead = 4;
    random_.shuffle(examples);
    for (std::span<const Example> rest = examples; !rest.empty();) {
        const std::span<const Example> batch = rest.first(std::min(batch_size, rest.size()));
        rest = rest.subspan(batch.size());
        std::vector<Pairs> gradients(plan_.threads, Pairs(weights_.size()));
        in_parallel(plan_.threads, [&](int thread) {
            const std::span<const Example> share = part_of(batch, thread, plan_.threads);
            for (std::size_t index = 0; index < share.size(); ++index) {
                __builtin_prefetch(
                    share[std::min(index + fetch_ahead, share.size() - 1)].counts.data());
                add_gradient(share[index], gradients[thread]);
            }
        });
        step(gradients, rate,
             shrinkage * static_cast<float>(batch.size()) / static_cast<float>(examples.size()));
    }
}

double Tuner::error_on(std::span<const Example> examples) const {
    double sum = 0;
    for (const Example& example : examples)
        sum += std::pow(prediction_for(example) - target_for(example), 2);
    return examples.empty() ? 0 : sum / static_cast<double>(examples.size());
}

std::vector<engine::Weight> Tuner::weights() const {
    std::vector<engine::Weight> rounded;
    for (const auto& [middlegame, endgame] : weights_)
        rounded.push_back({static_cast<std::int16_t>(std::lround(middlegame)),
                           static_cast<std::int16_t>(std::lround(endgame))});
    return rounded;
}

float Tuner::prediction_for(const Example& example) const {
    std::array<float, 2> sums{};
    for (const Count count : example.counts)
        for (const std::size_t stage : {0, 1})
            sums[stage] += weights_[count.weight][stage] * static_cast<float>(count.times);
    return expected_result(sums[0] * example.middlegame_share + sums[1] * example.endgame_share);
}

float Tuner::target_for(const Example& example) const {
    return plan_.result_share * example.result +
           (1 - plan_.result_share) * expected_result(example.score);
}

void Tuner::add_gradient(const Example& example, Pairs& gradient) const {
    const float prediction = prediction_for(example);
    const float slope = (prediction - target_for(example)) * prediction * (1 - prediction);
    const std::array slopes{slope * example.middlegame_share, slope * example.endgame_share};
    for (const Count count : example.counts)
        for (const std::size_t stage : {0, 1})
            gradient[count.weight][stage] += slopes[stage] * static_cast<float>(count.times);
}

void Tuner::step(const std::vector<Pairs>& gradients, float rate, float pull) {
    constexpr int material_weights =
        engine::feature_offsets[index_of(engine::Feature::material) + 1];
    for (std::size_t weight = 0; weight < weights_.size(); ++weight) {
        for (const std::size_t stage : {0, 1}) {
            float slope = weight < material_weights ? 0 : pull * weights_[weight][stage];
            for (const Pairs& gradient : gradients)
                slope += gradient[weight][stage];
            float& momentum = momentum_[weight][stage];
            float& variance = variance_[weight][stage];
            momentum += 0.1F * (slope - momentum);
            variance += 0.01F * (slope * slope - variance);
            weights_[weight][stage] -= rate * momentum / (std::sqrt(variance) + 1e-6F);
        }
    }
}

} // namespace heatmate::tuning
