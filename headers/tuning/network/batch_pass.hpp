#pragma once

#include "tuning/network/parameters.hpp"
#include "tuning/network/record.hpp"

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
    explicit BatchPass(int threads);

    /// The forward pass: scores the positions with quantised weights, as the engine would, and
    /// returns the sum of their losses.
    double forward(const NetworkParameters& model, std::span<const TrainingRecord> records);

    /// Backpropagation: adds the gradient of the last forward pass's loss, for the weights of one
    /// slice of the hidden layer. Threads may work on different slices at once.
    void backward(const NetworkParameters& model, std::size_t slice, HiddenSlice& gradient) const;
    const OutputBiases& output_bias_gradient() const { return output_bias_gradient_; }

private:
    /// A position's active NNUE inputs from one side's perspective, and the position's index in the
    /// batch.
    struct ActiveInputs {
        std::array<std::uint16_t, max_pieces> inputs;
        std::uint32_t record;
    };
    /// NNUE inputs of positions with the same king bucket, piece count and output row. Grouping
    /// them gives their loops one length and keeps their weights in the cache.
    struct NetworkInputGroup {
        std::size_t piece_count;
        int output_row;
        std::vector<ActiveInputs> perspectives;
    };
    /// The clipped activations of one slice of the hidden layer.
    using Activations = std::array<std::uint8_t, slice_width>;
    /// A row of a slice's weights, quantised to 16-bit integers as in the engine. Integers take
    /// half the cache that floats do.
    using QuantisedRow = SimdVector<std::int16_t, slice_width>;
    using QuantisedSlice = std::vector<QuantisedRow>;
    /// The buffers that one thread writes during the NNUE's forward pass.
    struct ThreadBuffers {
        std::vector<NetworkInputGroup> groups;
        /// For each position, what this thread's slices of the hidden layer add to the network's
        /// output.
        std::vector<std::int32_t> sums;
        QuantisedSlice weights = QuantisedSlice(engine::network::rows);
    };

    static void add_to_groups(const TrainingRecord& record, std::uint32_t number,
                              std::vector<NetworkInputGroup>& groups);
    void forward(const QuantisedSlice& weights, std::span<Activations> neurons,
                 std::span<std::int32_t> sums) const;
    double compute_loss(const NetworkParameters& model, std::span<const TrainingRecord> records);

    std::vector<ThreadBuffers> buffers_;
    /// The hidden activations saved for backpropagation: for each slice, one entry for each
    /// perspective.
    std::vector<std::vector<Activations>> activations_;
    /// For each position, the derivative of its loss with respect to the network's output.
    std::vector<float> output_gradients_;
    OutputBiases output_bias_gradient_{};
};

} // namespace heatmate::tuning
