#pragma once

#include <cstdint>
#include <string>

namespace heatmate::drawing {

/// Packs codes into bytes, lowest bit first, as GIF and deflate both do.
class BitWriter {
public:
    void write(std::uint32_t code, int bits) {
        pending_ |= code << count_;
        for (count_ += bits; count_ >= 8; count_ -= 8, pending_ >>= 8)
            bytes_ += static_cast<char>(pending_ & 0xFF);
    }
    std::string finish() {
        write(0, 7);
        return std::move(bytes_);
    }

private:
    std::string bytes_;
    std::uint32_t pending_ = 0;
    int count_ = 0;
};

} // namespace heatmate::drawing
