#include "tuning/network/batch.hpp"

#include "core/parallel.hpp"
#include "engine/one_if.hpp"
#include "tuning/network/loss.hpp"

#include <algorithm>

namespace heatmate::tuning {

namespace network = engine::network;

namespace {

using Wholes = std::array<std::int16_t, slice_width>;

std::int32_t clip_and_weigh(const Wholes& sums, const Wholes& weights,
                            std::array<std::uint8_t, slice_width>& __restrict clipped) {
    std::int32_t total = 0;
    for (int neuron = 0; neuron < slice_width; ++neuron) {
        const std::int16_t value =
            std::min<std::int16_t>(std::max<std::int16_t>(sums[neuron], 0), network::hidden_one);
        clipped[neuron] = static_cast<std::uint8_t>(value);
        total += static_cast<std::int16_t>(value * weights[neuron]) * value;
    }
    return total;
}

} // namespace

Batch::Batch(int threads) : shares_(threads) {
    for (Share& share : shares_)
        for (int zone = 0; zone < network::zones; ++zone)
            for (int men = 1; men <= most_men; ++men)
                for (const int side : {0, 1})
                    share.groups.push_back(
                        {static_cast<std::size_t>(men),
                         network::first_row_of_output(network::output_for(men)) + side});
}

double Batch::go_forward(const Model& model, std::span<const Record> records) {
    const std::size_t threads = shares_.size();
    in_parallel(static_cast<int>(threads), [&](int thread) {
        Share& share = shares_[thread];
        share.sums.assign(records.size(), 0);
        for (Group& group : share.groups)
            group.sights.clear();
        for (std::size_t number = thread; number < records.size(); number += threads)
            sort_in(records[number], static_cast<std::uint32_t>(number), share.groups);
    });
    neurons_.resize(model.slices.size());
    in_parallel(static_cast<int>(threads), [&](int thread) {
        for (std::size_t slice = thread; slice < model.slices.size(); slice += threads) {
            Share& share = shares_[thread];
            for (int row = 0; row < network::rows; ++row)
                std::ranges::transform(model.slices[slice][row].values,
                                       share.weights[row].values.begin(),
                                       [&](float weight) { return whole_weight(weight, row); });
            neurons_[slice].resize(2 * records.size());
            go_forward(share.weights, neurons_[slice], share.sums);
        }
    });
    return judge(model, records);
}

void Batch::sort_in(const Record& record, std::uint32_t number, std::vector<Group>& groups) {
    ByColor<Square> kings{};
    std::array<ColoredPiece, most_men> men{};
    std::array<Square, most_men> squares{};
    std::size_t count = 0;
    record.for_each_man([&](ColoredPiece man, Square square) {
        kings[man.color] = man.kind == PieceKind::king ? square : kings[man.color];
        men.at(count) = man;
        squares[count++] = square;
    });
    for (const Color side : both_colors) {
        const network::Viewpoint view(side, kings[side]);
        Group& group = groups.at((view.zone() * most_men + record.men() - 1) * 2 +
                                 engine::one_if(side != record.side_to_move()));
        Sight sight{.record = number};
        // Beyond the last man too, since a loop of fixed length is done in vectors.
        for (std::size_t index = 0; index < most_men; ++index)
            sight.inputs[index] =
                static_cast<std::uint16_t>(view.input_for(men[index], squares[index]));
        group.sights.push_back(sight);
    }
}

void Batch::go_forward(const WholeSlice& weights, std::span<Neurons> neurons,
                       std::span<std::int32_t> sums) const {
    auto next = neurons.begin();
    for (const Share& share : shares_) {
        for (const Group& group : share.groups) {
            for (const Sight& sight : group.sights) {
                WholeStrip hidden{};
                hidden += weights[network::bias_row];
#pragma GCC unroll 4
                for (const int input : std::span(sight.inputs).first(group.men))
                    hidden += weights[input];
                sums[sight.record] +=
                    clip_and_weigh(hidden.values, weights[group.output_row].values, *next++);
            }
        }
    }
}

/// Compares the finished outputs with the labels.
double Batch::judge(const Model& model, std::span<const Record> records) {
    blames_.clear();
    output_bias_gradient_ = {};
    double total = 0;
    for (const Record& record : records) {
        const int output = network::output_for(record.men());
        std::int64_t sum = 0;
        for (const Share& share : shares_)
            sum += share.sums[blames_.size()];
        const float score =
            (static_cast<float>(sum) / network::weighed_one + model.output_biases[output]) *
            network::centipawns_per_unit;
        const auto for_white = static_cast<float>(record.centipawns());
        const Loss loss =
            loss_of(score, record.side_to_move() == Color::white ? for_white : -for_white);
        total += loss.value;
        blames_.push_back(loss.slope * network::centipawns_per_unit);
        output_bias_gradient_[output] += blames_.back();
    }
    return total;
}

void Batch::go_backward(const Model& model, std::size_t slice, Slice& gradient) const {
    auto next = neurons_[slice].begin();
    for (const Share& share : shares_) {
        for (const Group& group : share.groups) {
            const Strip& weights = model.slices[slice][group.output_row];
            Strip of_outputs{};
            Strip of_biases{};
            for (const Sight& sight : group.sights) {
                const float blame = blames_[sight.record];
                const Neurons& kept = *next++;
                Strip of_sums;
                for (int neuron = 0; neuron < slice_width; ++neuron) {
                    const float value =
                        static_cast<float>(kept[neuron]) * (1.0F / network::hidden_one);
                    const float blamed = blame * value;
                    of_sums.values[neuron] = value < 1 ? 2 * blamed * weights.values[neuron] : 0;
                    of_outputs.values[neuron] += blamed * value;
                }
                of_biases += of_sums;
#pragma GCC unroll 4
                for (const int input : std::span(sight.inputs).first(group.men))
                    gradient[input] += of_sums;
            }
            gradient[group.output_row] += of_outputs;
            gradient[network::bias_row] += of_biases;
        }
    }
}

} // namespace heatmate::tuning
