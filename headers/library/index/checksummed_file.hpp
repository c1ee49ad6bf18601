#pragma once

#include "platform/files.hpp"

#include <atomic>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <type_traits>
#include <vector>

namespace heatmate::library {

// The file format of the library's index: arrays, followed by a checksum for each KiB. A reader
// verifies only the blocks that it reads, so a query on a large file stays fast and corrupt data is
// never used.

/// The byte offset and the length of an array in a checksummed file.
template <typename Item>
struct ArrayInFile {
    std::uint64_t offset = 0;
    std::uint64_t count = 0;
};

/// Writes arrays to a file, followed by a checksum for each KiB.
class ChecksummedWriter {
public:
    explicit ChecksummedWriter(platform::ByteSink sink) : sink_(std::move(sink)) {}

    template <typename Item>
    ArrayInFile<Item> add(std::span<const Item> items) {
        static_assert(std::has_unique_object_representations_v<Item>);
        const ArrayInFile<Item> section{size_, items.size()};
        add_bytes(
            {static_cast<const char*>(static_cast<const void*>(items.data())), items.size_bytes()});
        return section;
    }

    /// Writes the checksums to end the file, and returns the first error of any write.
    std::error_code finish();

private:
    void add_bytes(std::string_view bytes);
    void flush();

    platform::ByteSink sink_;
    std::string waiting_;
    std::vector<std::uint32_t> checksums_;
    std::uint64_t size_ = 0;
    std::error_code error_;
};

class ChecksummedReader;

/// The exception thrown when an index file turns out to be corrupt.
struct CorruptData : std::runtime_error {
    explicit CorruptData(const ChecksummedReader& reader)
        : std::runtime_error("the library's index is damaged"), where(&reader) {}

    const ChecksummedReader* where;
};

/// Reads arrays from a checksummed file, verifying each block on first use. Throws `CorruptData` on
/// a mismatch. Several threads may read at once.
class ChecksummedReader {
public:
    explicit ChecksummedReader(std::shared_ptr<const std::string_view> file);

    /// Copies the items of a stored array from index `first` up to, but not including, `end`.
    template <typename Item>
    std::vector<Item> slice(ArrayInFile<Item> section, std::uint64_t first,
                            std::uint64_t end) const {
        const std::string_view bytes = bytes_of(section, first, end);
        std::vector<Item> items(end - first);
        bytes.copy(static_cast<char*>(static_cast<void*>(items.data())), bytes.size());
        return items;
    }

    template <typename Item>
    Item at(ArrayInFile<Item> section, std::uint64_t index) const {
        Item item;
        std::memcpy(&item, bytes_of(section, index, index + 1).data(), sizeof item);
        return item;
    }

    /// Reads the item that was written last, which is where a file keeps its header.
    template <typename Item>
    Item last() const {
        return at(ArrayInFile<Item>{data_.size() - sizeof(Item), 1}, 0);
    }

    template <typename Item>
    std::string_view bytes_of(ArrayInFile<Item> section, std::uint64_t first,
                              std::uint64_t end) const {
        require(first <= end && end <= section.count && section.offset <= data_.size() &&
                section.count <= (data_.size() - section.offset) / sizeof(Item));
        return checked(section.offset + first * sizeof(Item), (end - first) * sizeof(Item));
    }

    void require(bool holds) const {
        if (!holds)
            throw CorruptData(*this);
    }

private:
    std::string_view checked(std::size_t offset, std::size_t size) const;

    std::shared_ptr<const std::string_view> file_;
    std::string_view data_;
    mutable std::vector<std::atomic<bool>> is_checked_;
};

/// A list of strings in a checksummed file: their concatenated characters, and the offset at which
/// each ends.
struct StringTable {
    ArrayInFile<std::uint32_t> ends;
    ArrayInFile<char> letters;
};

StringTable add_texts(ChecksummedWriter& writer, std::span<const std::string> texts);
std::string_view text_in(const ChecksummedReader& reader, const StringTable& texts,
                         std::size_t number);

} // namespace heatmate::library
