#include "tuning/network/model.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace heatmate::tuning {

namespace network = engine::network;

namespace {

float one_of_row(int row) {
    return static_cast<float>(row <= network::bias_row ? network::hidden_one : network::output_one);
}

std::int16_t rounded(float value) {
    return static_cast<std::int16_t>(std::lround(value));
}

} // namespace

int width_of(std::span<const std::int16_t> numbers) {
    const auto width = static_cast<int>(numbers.size() / network::rows);
    return numbers.size() == network::numbers_at(width) ? width : 0;
}

Model initial_model(int width, std::span<const std::int16_t> start, Seed seed) {
    constexpr float spread = 0.12F;
    constexpr float first_bias = 0.1F;
    const int known = width_of(start);
    Random random(seed);
    const auto first_weight = [&](int row, int neuron) {
        if (neuron < known)
            return static_cast<float>(start[row * known + neuron]) / one_of_row(row);
        if (row >= network::bias_row)
            return row == network::bias_row ? first_bias : 0;
        return spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
    };
    Model model(width);
    for (int row = 0; row < network::rows; ++row)
        for (int neuron = 0; neuron < width; ++neuron)
            model.slices[neuron / slice_width][row].values[neuron % slice_width] =
                first_weight(row, neuron);
    if (known > 0)
        std::ranges::transform(start.last(network::outputs), model.output_biases.begin(),
                               [](float bias) { return bias / network::centipawns_per_unit; });
    return model;
}

std::vector<std::int16_t> quantised(const Model& model) {
    std::vector<std::int16_t> numbers;
    for (int row = 0; row < network::rows; ++row)
        for (const Slice& slice : model.slices)
            for (const float weight : slice[row].values)
                numbers.push_back(rounded(weight * one_of_row(row)));
    for (const float bias : model.output_biases)
        numbers.push_back(rounded(bias * network::centipawns_per_unit));
    return numbers;
}

} // namespace heatmate::tuning
