#pragma once

#include "tuning/network/model.hpp"
#include "tuning/network/record.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// Records on their way through a network and back. Its memory serves one batch after another.
class Batch {
public:
    explicit Batch(int threads);

    /// Scores the records as the engine would, in whole numbers, and returns the sum of their
    /// losses.
    double go_forward(const Model& model, std::span<const Record> records);

    /// Adds the slope of that sum by each weight of one slice. Threads may each take a slice.
    void go_backward(const Model& model, std::size_t slice, Slice& gradient) const;
    const OutputBiases& output_bias_gradient() const { return output_bias_gradient_; }

private:
    /// A record as one of its sides sees it.
    struct Sight {
        std::array<std::uint16_t, most_men> inputs;
        std::uint32_t record;
    };
    /// Sights that take the same way through the network. Their loops are all as long, and their
    /// weights stay in the cache.
    struct Group {
        std::size_t men;
        int output_row;
        std::vector<Sight> sights;
    };
    /// A slice's clipped neurons.
    using Neurons = std::array<std::uint8_t, slice_width>;
    /// A slice as the engine has it, in whole numbers. They take half the cache that floats do.
    using WholeStrip = Numbers<std::int16_t, slice_width>;
    using WholeSlice = std::vector<WholeStrip>;
    /// What one thread writes.
    struct Share {
        std::vector<Group> groups;
        /// For each record, what the thread's slices add to its output.
        std::vector<std::int32_t> sums;
        WholeSlice weights = WholeSlice(engine::network::rows);
    };

    static void sort_in(const Record& record, std::uint32_t number, std::vector<Group>& groups);
    void go_forward(const WholeSlice& weights, std::span<Neurons> neurons,
                    std::span<std::int32_t> sums) const;
    double judge(const Model& model, std::span<const Record> records);

    std::vector<Share> shares_;
    /// For each slice, in the order of the sights.
    std::vector<std::vector<Neurons>> neurons_;
    /// For each record, the slope of its loss by its output.
    std::vector<float> blames_;
    OutputBiases output_bias_gradient_{};
};

} // namespace heatmate::tuning
