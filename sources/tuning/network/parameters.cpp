#include "tuning/network/parameters.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace heatmate::tuning {

namespace network = engine::network;

int width_of(std::span<const std::int16_t> numbers) {
    const auto width = static_cast<int>(numbers.size() / network::rows);
    return numbers.size() == network::numbers_at(width) ? width : 0;
}

NetworkParameters initial_model(int width, std::span<const std::int16_t> start, Seed seed) {
    constexpr float spread = 0.12F;
    constexpr float first_bias = 0.1F;
    const int known = width_of(start);
    const std::uint64_t first_random = Random(seed).next();
    const auto first_weight = [&](int row, int neuron) {
        if (neuron < known)
            return static_cast<float>(start[row * known + neuron]) / quantisation_scale(row);
        if (row >= network::bias_row)
            return row == network::bias_row ? first_bias : 0;
        // The same in all king buckets, since one bucket alone learns little about a rare input.
        const std::uint64_t chance =
            mix_bits(first_random + row % network::inputs_per_bucket * width + neuron);
        return spread * (static_cast<float>(chance % 2001) / 1000 - 1);
    };
    NetworkParameters model(width);
    for (int row = 0; row < network::rows; ++row)
        for (int neuron = 0; neuron < width; ++neuron)
            model.slices[neuron / slice_width][row].values[neuron % slice_width] =
                first_weight(row, neuron);
    if (known > 0)
        std::ranges::transform(start.last(network::outputs), model.output_biases.begin(),
                               [](float bias) { return bias / network::centipawns_per_unit; });
    return model;
}

std::vector<std::int16_t> quantised(const NetworkParameters& model) {
    std::vector<std::int16_t> numbers;
    for (int row = 0; row < network::rows; ++row)
        for (const HiddenSlice& slice : model.slices)
            for (const float weight : slice[row].values)
                numbers.push_back(quantised_weight(weight, row));
    for (const float bias : model.output_biases)
        numbers.push_back(
            static_cast<std::int16_t>(std::lround(bias * network::centipawns_per_unit)));
    return numbers;
}

} // namespace heatmate::tuning
