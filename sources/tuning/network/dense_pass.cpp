#include "tuning/network/dense_pass.hpp"

#include "engine/one_if.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::tuning {

DensePass::DensePass(const DenseParameters& layers, const FirstRow& first_sums)
    : layers_(layers), first_(first_sums), second_(layers.second_biases) {
    first_ += layers.first_biases;
    for (int from = 0; from < engine::network::first_width; ++from) {
        const float value = first_.values[from];
        second_.add(layers.second_weights[from][engine::one_if(value < 0)], std::abs(value));
    }
    for (float& value : second_.values)
        value = std::max(value, 0.0F);
}

float DensePass::centipawns() const {
    return second_.dot(layers_.output_weights) * engine::network::centipawns_per_unit;
}

FirstRow DensePass::backward(float slope, DenseParameters& gradient) const {
    const float output_slope = slope * engine::network::centipawns_per_unit;
    gradient.output_weights.add(second_, output_slope);
    SecondRow second_slopes;
    for (int neuron = 0; neuron < engine::network::second_width; ++neuron) {
        const float if_active = output_slope * layers_.output_weights.values[neuron];
        second_slopes.values[neuron] = second_.values[neuron] > 0 ? if_active : 0;
    }
    gradient.second_biases += second_slopes;
    FirstRow first_slopes;
    for (int from = 0; from < engine::network::first_width; ++from) {
        const float value = first_.values[from];
        const int sign = engine::one_if(value < 0);
        gradient.second_weights[from][sign].add(second_slopes, std::abs(value));
        first_slopes.values[from] = static_cast<float>(1 - 2 * sign) *
                                    second_slopes.dot(layers_.second_weights[from][sign]);
    }
    gradient.first_biases += first_slopes;
    return first_slopes;
}

} // namespace heatmate::tuning
