#pragma once

#include "core/random.hpp"
#include "tuning/network/record_file.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// Files of labels as an endless shuffled stream, which is always the same for the same files. It
/// leaps about in them, and so is slow unless they fit into memory.
class Examples {
public:
    /// Uses the first `most` records of the files.
    Examples(std::span<const std::filesystem::path> files, std::int64_t most, Seed seed);

    /// The first hundredth of each file, up to 200,000 records. They are never in the stream, and
    /// since games are written whole they are from other games than it is.
    std::span<const Record> held_out() const { return held_out_; }
    /// The length of an epoch, in which each other record comes once.
    std::int64_t size() const { return size_; }

    /// What follows the first `seen` records of the stream, up to the end of an epoch at most.
    std::vector<Record> round_after(std::int64_t seen) const;

private:
    const Record& record_at(std::int64_t place) const;

    std::vector<RecordReader> files_;
    /// Of each file, what is in the stream.
    std::vector<std::span<const Record>> parts_;
    std::int64_t size_ = 0;
    std::vector<Record> held_out_;
    Seed seed_;
};

} // namespace heatmate::tuning
