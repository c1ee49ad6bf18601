#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace heatmate::engine::syzygy {

/// Thrown for a file that breaks the format.
struct DamagedTable : std::runtime_error {
    DamagedTable() : std::runtime_error("damaged") {}
};

inline void expect(bool holds) {
    if (!holds)
        throw DamagedTable();
}

/// The number whose bytes begin at `offset`, the least significant first.
template <typename Number>
Number little_endian(std::string_view bytes, std::uint64_t offset) {
    expect(offset <= bytes.size() && bytes.size() - offset >= sizeof(Number));
    std::uint64_t number = 0;
#pragma GCC unroll 8
    for (std::size_t place = 0; place < sizeof(Number); ++place)
        number |= std::uint64_t{static_cast<std::uint8_t>(bytes[offset + place])} << 8 * place;
    return static_cast<Number>(number);
}

/// Reads the parts of a file one after another, and throws rather than pass its end.
class ByteReader {
public:
    explicit ByteReader(std::string_view file) : file_(file) {}

    std::string_view take(std::uint64_t count) {
        expect(count <= file_.size() - offset_);
        offset_ += count;
        return file_.substr(offset_ - count, count);
    }
    template <typename Number>
    Number number() {
        return little_endian<Number>(take(sizeof(Number)), 0);
    }
    int byte() { return number<std::uint8_t>(); }
    /// Skips to the next multiple of `size` from the start of the file.
    void align(std::size_t size) { take((size - offset_ % size) % size); }

private:
    std::string_view file_;
    std::size_t offset_ = 0;
};

} // namespace heatmate::engine::syzygy
