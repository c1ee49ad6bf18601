#include "tuning/network/batch_pass.hpp"

#include "core/parallel.hpp"
#include "engine/one_if.hpp"
#include "tuning/descent.hpp"
#include "tuning/network/dense_pass.hpp"
#include "tuning/network/loss.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace heatmate::tuning {

namespace network = engine::network;

namespace {

/// Gathers the lowest bits of 64 bytes into one word.
std::uint64_t bits_of(const std::array<std::uint8_t, slice_width>& flags) {
    std::uint64_t bits = 0;
    for (int first = 0; first < slice_width; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &flags[first], sizeof(eight));
        bits |= eight * 0x0102040810204080 >> 56 << first;
    }
    return bits;
}

struct Activation {
    float value;
    float slope;
};

/// The activation of each clipped sum, and its derivative.
constexpr auto activations = [] {
    std::array<Activation, network::hidden_scale> table{};
    for (std::int16_t sum = 0; sum < network::hidden_scale; ++sum)
        table[sum] = {static_cast<float>(network::activation_of(sum)) / network::activation_scale,
                      2 * static_cast<float>(sum) / network::hidden_scale};
    table.back().slope = 0;
    return table;
}();

} // namespace

BatchPass::BatchPass(int threads, float sparsity) : sparsity_(sparsity), buffers_(threads) {
    for (ThreadBuffers& buffers : buffers_)
        for (int king_bucket = 0; king_bucket < network::king_buckets; ++king_bucket)
            for (int piece_count = 1; piece_count <= max_pieces; ++piece_count)
                for (const int side : {0, 1})
                    buffers.groups.push_back({static_cast<std::size_t>(piece_count),
                                              2 * network::output_for(piece_count) + side});
}

double BatchPass::forward(const NetworkParameters& model, std::span<const TrainingRecord> records) {
    const std::size_t threads = buffers_.size();
    in_parallel(static_cast<int>(threads), [&](int thread) {
        ThreadBuffers& buffers = buffers_[thread];
        buffers.sums.assign(records.size(), {});
        for (NetworkInputGroup& group : buffers.groups)
            group.perspectives.clear();
        for (std::size_t number = thread; number < records.size(); number += threads)
            add_to_groups(records[number], static_cast<std::uint32_t>(number), buffers.groups);
    });
    hidden_values_.resize(model.slices.size());
    in_parallel(static_cast<int>(threads), [&](int thread) {
        for (std::size_t slice = thread; slice < model.slices.size(); slice += threads) {
            ThreadBuffers& buffers = buffers_[thread];
            quantise(model.slices[slice], buffers.weights);
            hidden_values_[slice].resize(2 * records.size());
            forward(buffers.weights, hidden_values_[slice], buffers.sums);
        }
    });
    first_slopes_.resize(records.size());
    in_parallel(static_cast<int>(threads),
                [&](int thread) { run_dense_layers(model, records, thread); });
    ThreadBuffers& total = buffers_.front();
    for (const ThreadBuffers& other : std::span(buffers_).subspan(1)) {
        total.loss += other.loss;
        for (int output = 0; output < network::outputs; ++output)
            for_each_row([](auto& sum, const auto& row) { sum += row; },
                         total.dense_gradient[output], other.dense_gradient[output]);
    }
    return total.loss;
}

std::vector<bool> BatchPass::activity_of(int neuron) const {
    std::vector<bool> activity;
    for (const HiddenValues& values : hidden_values_[neuron / slice_width])
        activity.push_back((values.active >> neuron % slice_width & 1) != 0);
    return activity;
}

void BatchPass::quantise(const HiddenSlice& slice, QuantisedSlice& weights) {
    for (int row = 0; row < network::rows; ++row)
        std::ranges::transform(
            slice.incoming[row].values, weights.incoming[row].values.begin(), [](float weight) {
                return static_cast<std::int16_t>(
                    static_cast<int>(quantised_weight(weight, network::hidden_scale)));
            });
    weights.outgoing = slice.outgoing;
    for (OutgoingWeights& part : weights.outgoing)
        for (FirstRow& row : part)
            for (float& weight : row.values)
                weight = quantised_weight(weight, network::first_weight_scale) /
                         network::first_weight_scale;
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

void BatchPass::forward(const QuantisedSlice& weights, std::span<HiddenValues> neurons,
                        std::span<FirstRow> sums) const {
    auto next = neurons.begin();
    for (const ThreadBuffers& buffers : buffers_) {
        for (const NetworkInputGroup& group : buffers.groups) {
            const OutgoingWeights& outgoing = weights.outgoing[group.outgoing];
            for (const ActiveInputs& perspective : group.perspectives) {
                __builtin_prefetch(&sums[group.record_soon_after(perspective)]);
                QuantisedRow hidden{};
                hidden += weights.incoming[network::bias_row];
#pragma GCC unroll 4
                for (const int input : std::span(perspective.inputs).first(group.piece_count))
                    hidden += weights.incoming[input];
                HiddenValues& kept = *next++;
                std::array<std::uint8_t, slice_width> is_active;
                for (int neuron = 0; neuron < slice_width; ++neuron) {
                    const std::int16_t value = hidden.values[neuron];
                    kept.clipped[neuron] = static_cast<std::uint8_t>(network::clipped(value));
                    is_active[neuron] = network::activation_of(value) != 0 ? 1 : 0;
                }
                kept.active = bits_of(is_active);
                FirstRow sum{};
                for (std::uint64_t rest = kept.active; rest != 0; rest &= rest - 1) {
                    const int neuron = std::countr_zero(rest);
                    sum.add(outgoing[neuron], activations[kept.clipped[neuron]].value);
                }
                sums[perspective.record] += sum;
            }
        }
    }
}

/// Finishes one thread's part of the positions, compares them with their labels, and takes the
/// gradient back as far as the first dense layer.
void BatchPass::run_dense_layers(const NetworkParameters& model,
                                 std::span<const TrainingRecord> records, std::size_t thread) {
    ThreadBuffers& own = buffers_[thread];
    own.dense_gradient = {};
    own.loss = 0;
    for (const TrainingRecord& record : part_of(records, thread, buffers_.size())) {
        const auto number = &record - records.data();
        const int output = network::output_for(record.piece_count());
        FirstRow sums{};
        for (const ThreadBuffers& buffers : buffers_)
            sums += buffers.sums[number];
        const DensePass pass(model.dense[output], sums);
        const auto for_white = static_cast<float>(record.centipawns());
        const Loss loss = loss_of(pass.centipawns(),
                                  record.side_to_move() == Color::white ? for_white : -for_white);
        own.loss += loss.value;
        first_slopes_[number] = pass.backward(loss.slope, own.dense_gradient[output]);
    }
}

void BatchPass::backward(const NetworkParameters& model, std::size_t slice,
                         HiddenSlice& gradient) const {
    auto next = hidden_values_[slice].begin();
    for (const ThreadBuffers& buffers : buffers_) {
        for (const NetworkInputGroup& group : buffers.groups) {
            const OutgoingWeights& outgoing = model.slices[slice].outgoing[group.outgoing];
            OutgoingWeights& outgoing_gradient = gradient.outgoing[group.outgoing];
            SliceRow bias_gradient{};
            for (const ActiveInputs& perspective : group.perspectives) {
                __builtin_prefetch(&first_slopes_[group.record_soon_after(perspective)]);
                // Copied by an addition, here and below, which keeps a row in vector registers.
                FirstRow first_slopes{};
                first_slopes += first_slopes_[perspective.record];
                const HiddenValues& kept = *next++;
                SliceRow slopes{};
                for (std::uint64_t rest = kept.active; rest != 0; rest &= rest - 1) {
                    const int neuron = std::countr_zero(rest);
                    const auto [value, slope] = activations[kept.clipped[neuron]];
                    outgoing_gradient[neuron].add(first_slopes, value);
                    slopes.values[neuron] = first_slopes.dot(outgoing[neuron]) * slope + sparsity_;
                }
                SliceRow sum_slopes{};
                sum_slopes += slopes;
                bias_gradient += sum_slopes;
#pragma GCC unroll 4
                for (const int input : std::span(perspective.inputs).first(group.piece_count))
                    gradient.incoming[input] += sum_slopes;
            }
            gradient.incoming[network::bias_row] += bias_gradient;
        }
    }
}

} // namespace heatmate::tuning
