#pragma once

#include "tuning/descent.hpp"
#include "tuning/network/batch.hpp"
#include "tuning/network/model.hpp"
#include "tuning/network/record.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

/// A model that learns from batches of records, by AdamW on several threads.
class Learner {
public:
    Learner(Model start, int threads);

    /// One step. `rate` is about how far it moves a weight.
    void learn(std::span<const Record> records, float rate);

    const Model& model() const { return model_; }
    /// How many records it has learned from.
    std::int64_t experience() const { return counts_.records; }

    /// All that it needs to go on, as bytes for this machine.
    std::string checkpoint() const;
    /// Says whether the bytes were those of a learner of this width.
    bool restore(std::string_view checkpoint);

private:
    struct Counts {
        std::int64_t steps = 0;
        std::int64_t records = 0;
    };

    /// The running means that Adam keeps of a gradient and of its square.
    struct Moments {
        Model momentum;
        Model variance;
    };

    /// Shows `visit` each stretch of memory that a checkpoint holds.
    template <typename Self, typename Visitor>
    static void for_each_part(Self& self, const Visitor& visit);

    void move_slice(std::size_t slice, const AdamStep& step, Slice& gradient);

    Model model_;
    Moments own_;
    /// Of the sums of a gradient over all zones, which are in the rows of the first zone.
    Moments shared_;
    Batch batch_;
    /// One for each thread, all zero between steps.
    std::vector<Slice> gradients_;
    Counts counts_;
};

} // namespace heatmate::tuning
