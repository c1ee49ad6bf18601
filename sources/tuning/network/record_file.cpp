#include "tuning/network/record_file.hpp"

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

std::int64_t offset_of(std::int64_t record) {
    return (1 + record) * record_bytes;
}

} // namespace

RecordReader::RecordReader(std::filesystem::path path, Contents contents)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
    if (!file_)
        throw std::runtime_error("cannot read " + path_.string());
    std::string heading(record_bytes, ' ');
    if (!file_.read(heading.data(), record_bytes) || heading != heading_of(contents))
        throw std::runtime_error(path_.string() + " is not a file of " + name_of(contents));
    size_ = static_cast<std::int64_t>(std::filesystem::file_size(path_)) / record_bytes - 1;
}

std::vector<Record> RecordReader::read(std::int64_t first, std::int64_t count) {
    std::vector<Record> records(std::clamp<std::int64_t>(size_ - first, 0, count));
    if (!file_.seekg(offset_of(first))
             .read(reinterpret_cast<char*>(records.data()), std::ssize(records) * record_bytes))
        throw std::runtime_error("cannot read " + path_.string());
    return records;
}

RecordWriter::RecordWriter(const std::filesystem::path& path, Contents contents) : claim_(path) {
    if (!std::filesystem::exists(path)) {
        if (const auto error = claim_.create(heading_of(contents)))
            throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
    } else if (!claim_.claim()) {
        throw std::runtime_error("another run is writing " + path.string());
    }
    size_ = RecordReader(path, contents).size();
    std::filesystem::resize_file(path, offset_of(size_));
    file_.open(path, std::ios::binary | std::ios::app);
}

void RecordWriter::append(std::span<const Record> records) {
    file_.write(reinterpret_cast<const char*>(records.data()), std::ssize(records) * record_bytes);
    if (!file_.flush())
        throw std::runtime_error("cannot write " + claim_.path().string());
    size_ += std::ssize(records);
}

} // namespace heatmate::tuning
