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

/// What a training data file holds: bare positions, or positions labelled with scores.
enum class RecordFileKind : std::uint8_t { positions, labels };

/// Reads a file of training records. The file begins with 32 bytes of text that name its kind. The
/// constructor throws if the file cannot be read or is of another kind.
class RecordReader {
public:
    RecordReader(const std::filesystem::path& path, RecordFileKind kind);

    /// The complete records that the file held when it was opened. The file is memory-mapped, so a
    /// record is read from disk only when it is used.
    std::span<const TrainingRecord> records() const;

private:
    std::shared_ptr<const std::string_view> bytes_;
};

/// Appends training records to a file, which is created if need be. A record that a killed run left
/// half written is dropped. Throws if the file cannot be written, is of another kind, or has
/// another writer.
class RecordWriter {
public:
    RecordWriter(const std::filesystem::path& path, RecordFileKind kind);

    std::int64_t size() const { return size_; }
    void append(std::span<const TrainingRecord> records);

private:
    platform::AtomicFile lock_;
    std::ofstream file_;
    std::int64_t size_ = 0;
};

} // namespace heatmate::tuning
