#include "tuning/network/record_file.hpp"

#include "platform/mapped_file.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace heatmate::tuning {

namespace {

constexpr std::int64_t record_bytes = sizeof(TrainingRecord);

std::string name_of(RecordFileKind kind) {
    return kind == RecordFileKind::positions ? "positions" : "labels";
}

std::string heading_of(RecordFileKind kind) {
    std::string heading = "Heatmate " + name_of(kind) + ", format 1\n";
    heading.resize(record_bytes);
    return heading;
}

} // namespace

RecordReader::RecordReader(const std::filesystem::path& path, RecordFileKind kind)
    : bytes_(platform::map_file(path)) {
    if (bytes_ && bytes_->starts_with(heading_of(kind)))
        return;
    open_or_throw(path);
    throw std::runtime_error(path.string() + " is not a file of " + name_of(kind));
}

std::span<const TrainingRecord> RecordReader::records() const {
    return std::span(reinterpret_cast<const TrainingRecord*>(bytes_->data()),
                     bytes_->size() / record_bytes)
        .subspan(1);
}

RecordWriter::RecordWriter(const std::filesystem::path& path, RecordFileKind kind) : lock_(path) {
    if (!std::filesystem::exists(path)) {
        if (const auto error = lock_.create(heading_of(kind)))
            throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
    } else if (!lock_.claim()) {
        throw std::runtime_error("another run is writing " + path.string());
    }
    size_ = std::ssize(RecordReader(path, kind).records());
    std::filesystem::resize_file(path, (1 + size_) * record_bytes);
    file_.open(path, std::ios::binary | std::ios::app);
}

void RecordWriter::append(std::span<const TrainingRecord> records) {
    file_.write(reinterpret_cast<const char*>(records.data()), std::ssize(records) * record_bytes);
    if (!file_.flush())
        throw std::runtime_error("cannot write " + lock_.path().string());
    size_ += std::ssize(records);
}

} // namespace heatmate::tuning
