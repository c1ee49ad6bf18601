#include "tuning/network/record_file.hpp"

#include "platform/mapped_file.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace heatmate::tuning {

namespace {

constexpr std::int64_t record_bytes = sizeof(Record);

std::string name_of(Contents contents) {
    return contents == Contents::positions ? "positions" : "labels";
}

std::string heading_of(Contents contents) {
    std::string heading = "Heatmate " + name_of(contents) + ", format 1\n";
    heading.resize(record_bytes);
    return heading;
}

} // namespace

RecordReader::RecordReader(const std::filesystem::path& path, Contents contents)
    : bytes_(platform::map_file(path)) {
    if (bytes_ && bytes_->starts_with(heading_of(contents)))
        return;
    open_or_throw(path);
    throw std::runtime_error(path.string() + " is not a file of " + name_of(contents));
}

std::span<const Record> RecordReader::records() const {
    return std::span(reinterpret_cast<const Record*>(bytes_->data()), bytes_->size() / record_bytes)
        .subspan(1);
}

RecordWriter::RecordWriter(const std::filesystem::path& path, Contents contents) : claim_(path) {
    if (!std::filesystem::exists(path)) {
        if (const auto error = claim_.create(heading_of(contents)))
            throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
    } else if (!claim_.claim()) {
        throw std::runtime_error("another run is writing " + path.string());
    }
    size_ = std::ssize(RecordReader(path, contents).records());
    std::filesystem::resize_file(path, (1 + size_) * record_bytes);
    file_.open(path, std::ios::binary | std::ios::app);
}

void RecordWriter::append(std::span<const Record> records) {
    file_.write(reinterpret_cast<const char*>(records.data()), std::ssize(records) * record_bytes);
    if (!file_.flush())
        throw std::runtime_error("cannot write " + claim_.path().string());
    size_ += std::ssize(records);
}

} // namespace heatmate::tuning
