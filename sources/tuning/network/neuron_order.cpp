#include "tuning/network/neuron_order.hpp"

#include "tuning/descent.hpp"
#include "tuning/network/batch_pass.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

namespace heatmate::tuning {

namespace {

constexpr std::size_t sample_size = 4096;
/// A neuron's activity in a sample of positions, each seen from both sides.
using Activity = std::bitset<2 * sample_size>;

std::vector<Activity> activities_in(const NetworkParameters& model,
                                    std::span<const TrainingRecord> positions) {
    const std::size_t count = std::min(sample_size, positions.size());
    std::vector<TrainingRecord> sample;
    for (std::size_t number = 0; number < count; ++number)
        sample.push_back(part_of(positions, number, count).front());
    BatchPass pass(1);
    pass.forward(model, sample);
    std::vector<Activity> activities(model.width());
    for (int neuron = 0; neuron < model.width(); ++neuron)
        for (std::size_t place = 0; const bool is_active : pass.activity_of(neuron))
            activities[neuron][place++] = is_active;
    return activities;
}

void swap_neurons(NetworkParameters& model, int one, int other) {
    HiddenSlice& first = model.slices[one / slice_width];
    HiddenSlice& second = model.slices[other / slice_width];
    for (std::size_t row = 0; row < first.incoming.size(); ++row)
        std::swap(first.incoming[row].values[one % slice_width],
                  second.incoming[row].values[other % slice_width]);
    for (std::size_t part = 0; part < first.outgoing.size(); ++part)
        std::swap(first.outgoing[part][one % slice_width],
                  second.outgoing[part][other % slice_width]);
}

} // namespace

// Hill climbing: two neurons change places whenever that makes their blocks active less often.
NetworkParameters with_neurons_grouped(NetworkParameters model,
                                       std::span<const TrainingRecord> positions) {
    using engine::network::block_width;
    constexpr int rounds = 3;
    std::vector<Activity> activities = activities_in(model, positions);
    const auto cost_of_block_with = [&](int neuron) {
        Activity any;
        for (int place = 0; place < block_width; ++place)
            any |= activities[neuron / block_width * block_width + place];
        return any.count();
    };
    for (int round = 0; round < rounds; ++round) {
        for (int one = 0; one < model.width(); ++one) {
            for (int other = one + 1; other < model.width(); ++other) {
                const std::size_t before = cost_of_block_with(one) + cost_of_block_with(other);
                std::swap(activities[one], activities[other]);
                if (cost_of_block_with(one) + cost_of_block_with(other) < before)
                    swap_neurons(model, one, other);
                else
                    std::swap(activities[one], activities[other]);
            }
        }
    }
    return model;
}

} // namespace heatmate::tuning
