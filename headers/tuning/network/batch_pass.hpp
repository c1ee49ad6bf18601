#pragma once

#include "tuning/network/parameters.hpp"
#include "tuning/network/record.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// The NNUE's forward pass and backpropagation for a batch of training positions. The buffers are
/// reused from one batch to the next.
class BatchPass {
public:
    /// `sparsity` is an extra slope on each active hidden neuron (an L1 penalty). The fewer of them
    /// are active, the faster the engine is.
    explicit BatchPass(int threads, float sparsity = 0);

    /// The forward pass: scores the positions with quantised weights, as the engine would, and
    /// returns the sum of their losses.
    double forward(const NetworkParameters& model, std::span<const TrainingRecord> records);

    /// Backpropagation: adds the gradient of the last forward pass's loss, for the weights of one
    /// slice of the hidden layer. Threads may work on different slices at once.
    void backward(const NetworkParameters& model, std::size_t slice, HiddenSlice& gradient) const;
    /// The gradient of the dense layers, which the forward pass leaves behind.
    const DenseBuckets& dense_gradient() const { return buffers_.front().dense_gradient; }

    /// For each perspective of the last forward pass, whether a hidden neuron's activation was
    /// above zero.
    std::vector<bool> activity_of(int neuron) const;

private:
    /// A position's active NNUE inputs from one side's perspective, and the position's index in the
    /// batch.
    struct ActiveInputs {
        std::array<std::uint16_t, max_pieces> inputs;
        std::uint32_t record;
    };
    /// NNUE inputs of positions with the same king bucket, piece count and outgoing weights.
    /// Grouping them gives their loops one length and keeps their weights in the cache.
    struct NetworkInputGroup {
        std::size_t piece_count;
        int outgoing;
        std::vector<ActiveInputs> perspectives;

        /// The position whose data should be prefetched while `current` is worked on.
        std::uint32_t record_soon_after(const ActiveInputs& current) const {
            return (&current)[std::min<std::ptrdiff_t>(2, &perspectives.back() - &current)].record;
        }
    };
    /// The clipped sums of one slice of the hidden layer, and a bit for each whose activation is
    /// not zero.
    struct HiddenValues {
        std::array<std::uint8_t, slice_width> clipped;
        std::uint64_t active;
    };
    /// A row of a slice's weights, quantised to 16-bit integers as in the engine. Integers take
    /// half the cache that floats do.
    using QuantisedRow = SimdVector<std::int16_t, slice_width>;
    struct QuantisedSlice {
        std::array<QuantisedRow, engine::network::rows> incoming;
        decltype(HiddenSlice::outgoing) outgoing;
    };
    /// The buffers that one thread writes during the NNUE's forward pass.
    struct ThreadBuffers {
        std::vector<NetworkInputGroup> groups;
        /// For each position, what this thread's slices of the hidden layer add to the first dense
        /// layer.
        std::vector<FirstRow> sums;
        double loss;
        QuantisedSlice weights;
        DenseBuckets dense_gradient;
    };

    static void add_to_groups(const TrainingRecord& record, std::uint32_t number,
                              std::vector<NetworkInputGroup>& groups);
    static void quantise(const HiddenSlice& slice, QuantisedSlice& weights);
    void forward(const QuantisedSlice& weights, std::span<HiddenValues> neurons,
                 std::span<FirstRow> sums) const;
    void run_dense_layers(const NetworkParameters& model, std::span<const TrainingRecord> records,
                          std::size_t thread);

    float sparsity_;
    std::vector<ThreadBuffers> buffers_;
    /// The hidden values saved for backpropagation: for each slice, one entry for each perspective.
    std::vector<std::vector<HiddenValues>> hidden_values_;
    /// For each position, the derivatives of its loss with respect to the first dense layer's sums.
    std::vector<FirstRow> first_slopes_;
};

} // namespace heatmate::tuning
