#pragma once

#include "core/random.hpp"
#include "tuning/network/record_file.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// The training set: files of labelled positions, read as an endless shuffled stream. The same
/// files and seed always give the same order. Access is random, so it is slow unless the files fit
/// into memory.
class ShuffledDataset {
public:
    /// Opens the label files and uses at most their first `most` records in all.
    ShuffledDataset(std::span<const std::filesystem::path> files, std::int64_t most, Seed seed);

    /// The validation set: the first 1% of each file, up to 200,000 records each. These records are
    /// never trained on, and since games are written whole, they come from other games than the
    /// training records do.
    std::span<const TrainingRecord> held_out() const { return held_out_; }
    /// The number of training records, which is the length of an epoch.
    std::int64_t size() const { return size_; }

    /// Returns the next chunk of shuffled training records, after the first `seen` of the stream. A
    /// chunk never crosses the end of an epoch.
    std::vector<TrainingRecord> chunk_after(std::int64_t seen) const;

private:
    const TrainingRecord& record_at(std::int64_t place) const;

    std::vector<RecordReader> files_;
    /// For each file, the records that are trained on and not held out.
    std::vector<std::span<const TrainingRecord>> parts_;
    std::int64_t size_ = 0;
    std::vector<TrainingRecord> held_out_;
    Seed seed_;
};

} // namespace heatmate::tuning
