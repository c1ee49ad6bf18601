#pragma once

#include "platform/atomic_file.hpp"
#include "tuning/network/record.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

namespace heatmate::tuning {

enum class Contents : std::uint8_t { positions, labels };

/// Reads any part of a file of records, which begins with 32 bytes of text that name its contents.
/// Throws if it cannot be read, or holds something else.
class RecordReader {
public:
    RecordReader(std::filesystem::path path, Contents contents);

    /// How many whole records it had when it was opened.
    std::int64_t size() const { return size_; }
    /// Up to `count` records, as far as there are any.
    std::vector<Record> read(std::int64_t first, std::int64_t count);

private:
    std::filesystem::path path_;
    std::ifstream file_;
    std::int64_t size_ = 0;
};

/// Adds to such a file, or begins it. A record that a killed run left half written is dropped.
/// Throws if it cannot be written, holds something else, or has another writer.
class RecordWriter {
public:
    RecordWriter(const std::filesystem::path& path, Contents contents);

    std::int64_t size() const { return size_; }
    void append(std::span<const Record> records);

private:
    platform::AtomicFile claim_;
    std::ofstream file_;
    std::int64_t size_ = 0;
};

} // namespace heatmate::tuning
