#include "tuning/human_model/prediction.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::tuning {

namespace human_model = engine::human_model;

namespace {

HumanModelRow relu_sum(HumanModelRow sum, const HumanModelWeights& weights,
                       std::span<const human_model::InputFeature> features) {
    for (const human_model::InputFeature feature : features)
        sum += weights[index_of(feature)];
    for (float& value : sum.values)
        value = std::max(value, 0.0F);
    return sum;
}

/// The backward pass of a ReLU: an inactive neuron passes no gradient.
HumanModelRow where_active(HumanModelRow deltas, const HumanModelRow& neurons) {
    for (int neuron = 0; neuron < human_model::row_width; ++neuron)
        deltas.values[neuron] = neurons.values[neuron] > 0 ? deltas.values[neuron] : 0;
    return deltas;
}

void add_to_embeddings(HumanModelRow deltas, std::span<const human_model::InputFeature> features,
                       HumanModelWeights& gradient) {
    for (const human_model::InputFeature feature : features)
        gradient[index_of(feature)] += deltas;
}

} // namespace

HumanModelBackprop::HumanModelBackprop(const HumanModelWeights& weights,
                                       const HumanMoveFeatures& example)
    : position_hidden_(relu_sum({}, weights, example.description.position)), weights_(weights),
      example_(example), candidates_(example.description.moves.size()) {
    HumanModelRow move_bias{};
    for (int neuron = 0; neuron < human_model::row_width; ++neuron) {
        if (const float value = position_hidden_.values[neuron]; value > 0) {
            move_bias.add(weights[human_model::first_move_bias_row + neuron], value);
            query_.add(weights[human_model::first_query_row + neuron], value);
        }
    }
    for (std::size_t move = 0; MoveActivations & candidate : candidates_) {
        candidate.hidden = relu_sum(move_bias, weights, example.description.features_of(move++));
        float logit = candidate.hidden.dot(query_);
        for (int unit = 0; unit < human_model::head_width; ++unit) {
            candidate.head_activations[unit] =
                std::max(candidate.hidden.dot(weights[human_model::first_head_row + unit]), 0.0F);
            logit += candidate.head_activations[unit] *
                     weights[human_model::head_output_row].values[unit];
        }
        candidate.logit = logit;
    }
    const float most = std::ranges::max_element(candidates_, {}, &MoveActivations::logit)->logit;
    float total = 0;
    for (const MoveActivations& candidate : candidates_)
        total += std::exp(candidate.logit - most);
    log_normaliser_ = most + std::log(total);
}

bool HumanModelBackprop::is_right() const {
    return &*std::ranges::max_element(candidates_, {}, &MoveActivations::logit) ==
           &candidates_[example_.played];
}

float HumanModelBackprop::loss() const {
    return log_normaliser_ - candidates_[example_.played].logit;
}

void HumanModelBackprop::add_gradient(HumanModelWeights& gradient) const {
    // Most moves are rightly given almost no probability, and their gradients are not worth the
    // time.
    constexpr float negligible = 3e-4F;
    // Logits that all rise together change no probability, so a weak penalty keeps them near zero.
    constexpr float logit_penalty = 2e-3F;
    HumanModelRow bias_deltas{};
    HumanModelRow query_deltas{};
    for (std::size_t move = 0; move < candidates_.size(); ++move) {
        const float probability = std::exp(candidates_[move].logit - log_normaliser_);
        const float logit_gradient = probability * (1 + logit_penalty * log_normaliser_) -
                                     (move == example_.played ? 1.0F : 0.0F);
        if (std::abs(logit_gradient) < negligible)
            continue;
        const HumanModelRow deltas =
            backward_through_move(candidates_[move], logit_gradient, gradient);
        add_to_embeddings(deltas, example_.description.features_of(move), gradient);
        bias_deltas += deltas;
        query_deltas.add(candidates_[move].hidden, logit_gradient);
    }
    HumanModelRow deltas{};
    for (int neuron = 0; neuron < human_model::row_width; ++neuron) {
        if (const float value = position_hidden_.values[neuron]; value > 0) {
            gradient[human_model::first_move_bias_row + neuron].add(bias_deltas, value);
            gradient[human_model::first_query_row + neuron].add(query_deltas, value);
            deltas.values[neuron] =
                bias_deltas.dot(weights_[human_model::first_move_bias_row + neuron]) +
                query_deltas.dot(weights_[human_model::first_query_row + neuron]);
        }
    }
    add_to_embeddings(deltas, example_.description.position, gradient);
}

HumanModelRow HumanModelBackprop::backward_through_move(const MoveActivations& candidate,
                                                        float logit_gradient,
                                                        HumanModelWeights& gradient) const {
    HumanModelRow deltas{};
    deltas.add(query_, logit_gradient);
    for (int unit = 0; unit < human_model::head_width; ++unit) {
        if (candidate.head_activations[unit] == 0)
            continue;
        const float unit_delta =
            logit_gradient * weights_[human_model::head_output_row].values[unit];
        gradient[human_model::head_output_row].values[unit] +=
            logit_gradient * candidate.head_activations[unit];
        gradient[human_model::first_head_row + unit].add(candidate.hidden, unit_delta);
        deltas.add(weights_[human_model::first_head_row + unit], unit_delta);
    }
    return where_active(deltas, candidate.hidden);
}

} // namespace heatmate::tuning
