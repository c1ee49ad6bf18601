#pragma once

#include "tuning/descent.hpp"
#include "tuning/network/batch_pass.hpp"
#include "tuning/network/parameters.hpp"
#include "tuning/network/record.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

/// Trains the NNUE on batches of labelled positions, with AdamW on several threads.
class NetworkTrainer {
public:
    NetworkTrainer(NetworkParameters start, int threads);

    /// Takes one gradient step on a batch. `rate` is the learning rate: about how far a weight
    /// moves.
    void learn(std::span<const TrainingRecord> records, float rate);

    const NetworkParameters& model() const { return model_; }
    /// The number of training records that the network has been trained on so far.
    std::int64_t records_seen() const { return counts_.records; }

    /// Serialises the weights and the optimiser's state, so that training can resume. The bytes are
    /// not portable between kinds of machine.
    std::string checkpoint() const;
    /// Loads a training checkpoint. Returns false if the checkpoint is not for a network of this
    /// width.
    bool restore(std::string_view checkpoint);

private:
    struct TrainerCounters {
        std::int64_t steps = 0;
        std::int64_t records = 0;
    };

    /// The running means that Adam keeps of a gradient and of its square.
    struct AdamMoments {
        NetworkParameters momentum;
        NetworkParameters variance;
    };

    /// Calls `visit(address, size)` for each block of memory that a checkpoint holds.
    template <typename Self, typename Visitor>
    static void for_each_part(Self& self, const Visitor& visit);

    void update_incoming(std::size_t slice, const AdamStep& step, HiddenSlice& gradient);
    void update_outgoing(std::size_t slice, const AdamStep& step, HiddenSlice& gradient);

    NetworkParameters model_;
    AdamMoments own_;
    /// Adam's moments for the input gradients summed over all king buckets. They are stored in the
    /// first bucket's rows.
    AdamMoments shared_;
    BatchPass batch_;
    /// A gradient buffer for each thread, all zero between steps.
    std::vector<HiddenSlice> gradients_;
    TrainerCounters counts_;
};

} // namespace heatmate::tuning
