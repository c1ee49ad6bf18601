#pragma once

#include "core/random.hpp"
#include "tuning/network/record_file.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// Files of labels as an endless shuffled stream, of which only a round is in memory at a time.
/// The same files always give the same stream.
class Examples {
public:
    /// Uses the first `most` records of the files.
    Examples(std::span<const std::filesystem::path> files, std::int64_t most, Seed seed);

    /// The first hundredth of each file, up to 200,000 records. They are never in the stream, and
    /// since games are written whole they are from other games than it is.
    std::span<const Record> held_out() const { return held_out_; }
    /// The length of an epoch, in which each other record comes once.
    std::int64_t size() const { return std::ssize(blocks_) * block_size; }

    /// What follows the first `seen` records of the stream, up to the end of an epoch at most.
    std::vector<Record> round_after(std::int64_t seen);

private:
    /// Records that are read together. A file's last few, which fill none, are not used.
    struct Block {
        std::size_t file;
        std::int64_t first;
    };
    static constexpr std::int64_t block_size = 256;

    std::vector<RecordReader> files_;
    std::vector<Block> blocks_;
    std::vector<Record> held_out_;
    Seed seed_;
};

} // namespace heatmate::tuning
