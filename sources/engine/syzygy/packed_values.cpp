#include "engine/syzygy/packed_values.hpp"

#include <algorithm>

namespace heatmate::engine::syzygy {

namespace {

constexpr int constant_flag = 0x80;
/// The right half of a symbol that is no pair.
constexpr int no_symbol = 0xFFF;
constexpr int longest_symbol = 256;
constexpr int longest_code = 32;

/// Hands out the bits of a block, the highest of each byte first.
class BitReader {
public:
    explicit BitReader(std::string_view block) : rest_(block) {}

    /// The next `longest_code` bits. Those past the block's end are zero.
    std::uint64_t peek() {
        for (; held_ <= 56 && !rest_.empty(); held_ += 8, rest_.remove_prefix(1))
            window_ |= std::uint64_t{static_cast<std::uint8_t>(rest_.front())} << (56 - held_);
        return window_ >> longest_code;
    }
    void skip(int bits) {
        expect(bits <= held_);
        window_ <<= bits;
        held_ -= bits;
    }

private:
    std::string_view rest_;
    std::uint64_t window_ = 0;
    int held_ = 0;
};

} // namespace

PackedValues::PackedValues(ByteReader& reader, std::uint64_t count) : flags_(reader.byte()) {
    if ((flags_ & constant_flag) != 0) {
        constant_ = reader.byte();
        return;
    }
    block_bits_ = reader.byte();
    span_bits_ = reader.byte();
    expect(block_bits_ <= 16 && span_bits_ > 0 && span_bits_ < 48);
    span_count_ = ((count - 1) >> span_bits_) + 1;
    // The last span's middle may lie past the last block, so there are spare lengths.
    const int spare_lengths = reader.byte();
    block_count_ = reader.number<std::uint32_t>();
    length_count_ = block_count_ + spare_lengths;
    read_codes(reader);
    read_symbols(reader);
}

void PackedValues::read_codes(ByteReader& reader) {
    const int longest = reader.byte();
    const int shortest = reader.byte();
    expect(shortest > 0 && shortest <= longest && longest <= longest_code);
    for (int bits = shortest; bits <= longest; ++bits)
        codes_.push_back({bits, 0, reader.number<std::uint16_t>()});
    // The longest codes begin at zero, and each shorter length goes on where the last has ended.
    for (std::size_t longer = codes_.size() - 1; longer > 0; --longer) {
        CodeRange& range = codes_[longer - 1];
        range.first_code =
            (codes_[longer].first_code + range.first_symbol - codes_[longer].first_symbol) / 2;
    }
}

void PackedValues::read_symbols(ByteReader& reader) {
    symbols_.resize(reader.number<std::uint16_t>());
    for (Symbol& symbol : symbols_) {
        const int low = reader.number<std::uint16_t>();
        symbol.left = low & no_symbol;
        symbol.right = static_cast<std::uint16_t>(low >> 12 | reader.byte() << 4);
    }
    reader.take(symbols_.size() % 2);
    for (std::size_t symbol = 0; symbol < symbols_.size(); ++symbol)
        measure(symbol, 0);
}

int PackedValues::measure(std::size_t symbol, int depth) {
    expect(symbol < symbols_.size() && depth <= longest_symbol);
    auto& [left, right, length] = symbols_[symbol];
    if (length == 0)
        length = static_cast<std::uint16_t>(
            right == no_symbol ? 1 : measure(left, depth + 1) + measure(right, depth + 1));
    expect(length <= longest_symbol);
    return length;
}

void PackedValues::read_blocks(ByteReader& reader) {
    reader.align(64);
    blocks_ = reader.take(block_count_ << block_bits_);
}

/// Walks through the blocks from the middle of the value's span.
PackedValues::PlaceInBlock PackedValues::locate(std::uint64_t place) const {
    const std::uint64_t span = place >> span_bits_;
    const std::uint64_t middle = (2 * span + 1) << (span_bits_ - 1);
    std::uint64_t block = little_endian<std::uint32_t>(index_, index_entry_size * span);
    std::int64_t offset = little_endian<std::uint16_t>(index_, index_entry_size * span + 4) +
                          static_cast<std::int64_t>(place - middle);
    const auto length_of = [this](std::uint64_t number) {
        return little_endian<std::uint16_t>(block_lengths_, 2 * number) + 1;
    };
    while (offset < 0)
        offset += length_of(--block);
    while (offset >= length_of(block))
        offset -= length_of(block++);
    expect(block < block_count_);
    return {block, offset};
}

int PackedValues::at(std::uint64_t place) const {
    if (constant_)
        return *constant_;
    auto [block, offset] = locate(place);
    BitReader bits(blocks_.substr(block << block_bits_, std::size_t{1} << block_bits_));
    const auto next_symbol = [&] {
        const std::uint64_t window = bits.peek();
        const auto code_in = [window](const CodeRange& range) {
            return window >> (longest_code - range.bits);
        };
        const CodeRange& range = *std::ranges::find_if(codes_, [&](const CodeRange& shorter) {
            return code_in(shorter) >= shorter.first_code;
        });
        const std::uint64_t number = range.first_symbol + code_in(range) - range.first_code;
        expect(number < symbols_.size());
        bits.skip(range.bits);
        return symbols_[number];
    };
    Symbol symbol = next_symbol();
    for (; offset >= symbol.length; symbol = next_symbol())
        offset -= symbol.length;
    while (symbol.length > 1) {
        const Symbol left = symbols_[symbol.left];
        symbol = offset < left.length ? left : symbols_[symbol.right];
        offset -= offset < left.length ? 0 : left.length;
    }
    return symbol.left;
}

} // namespace heatmate::engine::syzygy
