#include "tuning/network/batch_pass.hpp"

#include "core/parallel.hpp"
#include "engine/one_if.hpp"
#include "tuning/network/loss.hpp"

#include <algorithm>

namespace heatmate::tuning {

namespace network = engine::network;

namespace {

using QuantisedValues = std::array<std::int16_t, slice_width>;

std::int32_t clip_and_weigh(const QuantisedValues& sums, const QuantisedValues& weights,
                            std::array<std::uint8_t, slice_width>& __restrict clipped) {
    std::int32_t total = 0;
    for (int neuron = 0; neuron < slice_width; ++neuron) {
        const std::int16_t value =
            std::min<std::int16_t>(std::max<std::int16_t>(sums[neuron], 0), network::hidden_scale);
        clipped[neuron] = static_cast<std::uint8_t>(value);
        total += static_cast<std::int16_t>(value * weights[neuron]) * value;
    }
    return total;
}

} // namespace

BatchPass::BatchPass(int threads) : buffers_(threads) {
    for (ThreadBuffers& buffers : buffers_)
        for (int king_bucket = 0; king_bucket < network::king_buckets; ++king_bucket)
            for (int piece_count = 1; piece_count <= max_pieces; ++piece_count)
                for (const int side : {0, 1})
                    buffers.groups.push_back(
                        {static_cast<std::size_t>(piece_count),
                         network::first_row_of_output(network::output_for(piece_count)) + side});
}

double BatchPass::forward(const NetworkParameters& model, std::span<const TrainingRecord> records) {
    const std::size_t threads = buffers_.size();
    in_parallel(static_cast<int>(threads), [&](int thread) {
        ThreadBuffers& buffers = buffers_[thread];
        buffers.sums.assign(records.size(), 0);
        for (NetworkInputGroup& group : buffers.groups)
            group.perspectives.clear();
        for (std::size_t number = thread; number < records.size(); number += threads)
            add_to_groups(records[number], static_cast<std::uint32_t>(number), buffers.groups);
    });
    activations_.resize(model.slices.size());
    in_parallel(static_cast<int>(threads), [&](int thread) {
        for (std::size_t slice = thread; slice < model.slices.size(); slice += threads) {
            ThreadBuffers& buffers = buffers_[thread];
            for (int row = 0; row < network::rows; ++row)
                std::ranges::transform(model.slices[slice][row].values,
                                       buffers.weights[row].values.begin(),
                                       [&](float weight) { return quantised_weight(weight, row); });
            activations_[slice].resize(2 * records.size());
            forward(buffers.weights, activations_[slice], buffers.sums);
        }
    });
    return compute_loss(model, records);
}

void BatchPass::add_to_groups(const TrainingRecord& record, std::uint32_t number,
                              std::vector<NetworkInputGroup>& groups) {
    ByColor<Square> kings{};
    std::array<ColoredPiece, max_pieces> pieces{};
    std::array<Square, max_pieces> squares{};
    std::size_t count = 0;
    record.for_each_piece([&](ColoredPiece piece, Square square) {
        kings[piece.color] = piece.kind == PieceKind::king ? square : kings[piece.color];
        pieces.at(count) = piece;
        squares[count++] = square;
    });
    for (const Color side : both_colors) {
        const network::Perspective view(side, kings[side]);
        NetworkInputGroup& group =
            groups.at((view.king_bucket() * max_pieces + record.piece_count() - 1) * 2 +
                      engine::one_if(side != record.side_to_move()));
        ActiveInputs perspective{.record = number};
        // The loop runs past the last piece, since a loop of fixed length is vectorised.
        for (std::size_t index = 0; index < max_pieces; ++index)
            perspective.inputs[index] =
                static_cast<std::uint16_t>(view.input_for(pieces[index], squares[index]));
        group.perspectives.push_back(perspective);
    }
}

void BatchPass::forward(const QuantisedSlice& weights, std::span<Activations> neurons,
                        std::span<std::int32_t> sums) const {
    auto next = neurons.begin();
    for (const ThreadBuffers& buffers : buffers_) {
        for (const NetworkInputGroup& group : buffers.groups) {
            for (const ActiveInputs& perspective : group.perspectives) {
                QuantisedRow hidden{};
                hidden += weights[network::bias_row];
#pragma GCC unroll 4
                for (const int input : std::span(perspective.inputs).first(group.piece_count))
                    hidden += weights[input];
                sums[perspective.record] +=
                    clip_and_weigh(hidden.values, weights[group.output_row].values, *next++);
            }
        }
    }
}

/// Compares the finished outputs with the labels.
double BatchPass::compute_loss(const NetworkParameters& model,
                               std::span<const TrainingRecord> records) {
    output_gradients_.clear();
    output_bias_gradient_ = {};
    double total = 0;
    for (const TrainingRecord& record : records) {
        const int output = network::output_for(record.piece_count());
        std::int64_t sum = 0;
        for (const ThreadBuffers& buffers : buffers_)
            sum += buffers.sums[output_gradients_.size()];
        const float score =
            (static_cast<float>(sum) / network::output_sum_scale + model.output_biases[output]) *
            network::centipawns_per_unit;
        const auto for_white = static_cast<float>(record.centipawns());
        const Loss loss =
            loss_of(score, record.side_to_move() == Color::white ? for_white : -for_white);
        total += loss.value;
        output_gradients_.push_back(loss.slope * network::centipawns_per_unit);
        output_bias_gradient_[output] += output_gradients_.back();
    }
    return total;
}

void BatchPass::backward(const NetworkParameters& model, std::size_t slice,
                         HiddenSlice& gradient) const {
    auto next = activations_[slice].begin();
    for (const ThreadBuffers& buffers : buffers_) {
        for (const NetworkInputGroup& group : buffers.groups) {
            const SliceRow& weights = model.slices[slice][group.output_row];
            SliceRow weight_gradient{};
            SliceRow bias_gradient{};
            for (const ActiveInputs& perspective : group.perspectives) {
                const float output_gradient = output_gradients_[perspective.record];
                const Activations& kept = *next++;
                SliceRow sum_gradient;
                for (int neuron = 0; neuron < slice_width; ++neuron) {
                    const float value =
                        static_cast<float>(kept[neuron]) * (1.0F / network::hidden_scale);
                    const float scaled_gradient = output_gradient * value;
                    sum_gradient.values[neuron] =
                        value < 1 ? 2 * scaled_gradient * weights.values[neuron] : 0;
                    weight_gradient.values[neuron] += scaled_gradient * value;
                }
                bias_gradient += sum_gradient;
#pragma GCC unroll 4
                for (const int input : std::span(perspective.inputs).first(group.piece_count))
                    gradient[input] += sum_gradient;
            }
            gradient[group.output_row] += weight_gradient;
            gradient[network::bias_row] += bias_gradient;
        }
    }
}

} // namespace heatmate::tuning
