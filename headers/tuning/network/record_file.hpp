#pragma once

#include "platform/atomic_file.hpp"
#include "tuning/network/record.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <span>
#include <string_view>

namespace heatmate::tuning {

enum class Contents : std::uint8_t { positions, labels };

/// A file of records, which begins with 32 bytes of text that name its contents. Throws if it
/// cannot be read, or holds something else.
class RecordReader {
public:
    RecordReader(const std::filesystem::path& path, Contents contents);

    /// The whole ones that it had when it was opened. They are read as they are looked at.
    std::span<const Record> records() const;

private:
    std::shared_ptr<const std::string_view> bytes_;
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
