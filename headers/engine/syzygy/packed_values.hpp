#pragma once

#include "engine/syzygy/byte_reader.hpp"

#include <optional>
#include <vector>

namespace heatmate::engine::syzygy {

/// A long list of small numbers, compressed so that any one can be found quickly.
///
/// A symbol stands for one value, or for a pair of other symbols. The symbols have a canonical
/// Huffman code, and their bits fill blocks of equal size. An index tells the block for the middle
/// value of each span of the list.
class PackedValues {
public:
    /// Reads the header and the symbols of a list of `count` values.
    PackedValues(ByteReader& reader, std::uint64_t count);

    // A file has the indices of all its lists, then their block lengths, and then their blocks.
    void read_index(ByteReader& reader) { index_ = reader.take(index_entry_size * span_count_); }
    void read_block_lengths(ByteReader& reader) { block_lengths_ = reader.take(2 * length_count_); }
    void read_blocks(ByteReader& reader);

    /// The header's first byte, whose lower bits are the table's own business.
    int flags() const { return flags_; }
    bool is_constant() const { return constant_.has_value(); }
    /// Throws `DamagedTable` if the data on the way to the value make no sense.
    int at(std::uint64_t place) const;

private:
    static constexpr std::uint64_t index_entry_size = 6;

    struct Symbol {
        /// The two halves of a pair. A single value is in `left`.
        std::uint16_t left = 0;
        std::uint16_t right = 0;
        /// How many values it stands for.
        std::uint16_t length = 0;
    };

    /// The Huffman codes of one length, which are consecutive, as are their symbols.
    struct CodeRange {
        int bits = 0;
        std::uint64_t first_code = 0;
        std::uint64_t first_symbol = 0;
    };

    struct PlaceInBlock {
        std::uint64_t block = 0;
        std::int64_t offset = 0;
    };

    void read_codes(ByteReader& reader);
    void read_symbols(ByteReader& reader);
    int measure(std::size_t symbol, int depth);
    PlaceInBlock locate(std::uint64_t place) const;

    int flags_;
    std::optional<int> constant_;
    int block_bits_ = 0;
    int span_bits_ = 0;
    std::uint64_t span_count_ = 0;
    std::uint64_t block_count_ = 0;
    std::uint64_t length_count_ = 0;
    std::vector<CodeRange> codes_;
    std::vector<Symbol> symbols_;
    std::string_view index_;
    std::string_view block_lengths_;
    std::string_view blocks_;
};

} // namespace heatmate::engine::syzygy
