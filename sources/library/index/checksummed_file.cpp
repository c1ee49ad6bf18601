#include "library/index/checksummed_file.hpp"

#include "core/hash.hpp"

#include <utility>

namespace heatmate::library {

namespace {

constexpr std::size_t block_size = 1024;
using Checksum = std::uint32_t;

Checksum checksum_of(std::string_view block, std::size_t number) {
    return static_cast<Checksum>(hash_of(block, number));
}

} // namespace

void ChecksummedWriter::add_bytes(std::string_view bytes) {
    constexpr std::size_t chunk_size = 256 * block_size;
    size_ += bytes.size();
    while (waiting_.size() + bytes.size() >= chunk_size) {
        const std::size_t room = chunk_size - waiting_.size();
        waiting_ += bytes.substr(0, room);
        bytes.remove_prefix(room);
        flush();
    }
    waiting_ += bytes;
}

void ChecksummedWriter::flush() {
    for (std::size_t start = 0; start < waiting_.size(); start += block_size)
        checksums_.push_back(
            checksum_of(std::string_view(waiting_).substr(start, block_size), checksums_.size()));
    error_ = error_ ? error_ : sink_(waiting_);
    waiting_.clear();
}

std::error_code ChecksummedWriter::finish() {
    flush();
    waiting_.resize(checksums_.size() * sizeof(Checksum));
    std::memcpy(waiting_.data(), checksums_.data(), waiting_.size());
    return error_ ? error_ : sink_(waiting_);
}

ChecksummedReader::ChecksummedReader(std::shared_ptr<const std::string_view> file)
    : file_(std::move(file)) {
    require(file_ != nullptr && file_->size() > sizeof(Checksum));
    constexpr std::size_t with_checksum = block_size + sizeof(Checksum);
    is_checked_ =
        std::vector<std::atomic<bool>>((file_->size() + with_checksum - 1) / with_checksum);
    data_ = file_->substr(0, file_->size() - is_checked_.size() * sizeof(Checksum));
}

std::string_view ChecksummedReader::checked(std::size_t offset, std::size_t size) const {
    for (std::size_t block = offset / block_size; block * block_size < offset + size; ++block) {
        if (is_checked_[block].load(std::memory_order_relaxed))
            continue;
        Checksum stored = 0;
        std::memcpy(&stored, file_->data() + data_.size() + block * sizeof stored, sizeof stored);
        require(stored == checksum_of(data_.substr(block * block_size, block_size), block));
        is_checked_[block].store(true, std::memory_order_relaxed);
    }
    return data_.substr(offset, size);
}

StringTable add_texts(ChecksummedWriter& writer, std::span<const std::string> texts) {
    std::vector<std::uint32_t> ends;
    std::string letters;
    for (const std::string& text : texts)
        ends.push_back(static_cast<std::uint32_t>((letters += text).size()));
    return {writer.add<std::uint32_t>(ends), writer.add<char>(letters)};
}

std::string_view text_in(const ChecksummedReader& reader, const StringTable& texts,
                         std::size_t number) {
    return reader.bytes_of(texts.letters, number == 0 ? 0 : reader.at(texts.ends, number - 1),
                           reader.at(texts.ends, number));
}

} // namespace heatmate::library
