#pragma once

#include "core/random.hpp"

#include <cstdint>
#include <cstring>
#include <string_view>

namespace heatmate {

/// A 64-bit hash of some bytes, for telling texts apart and detecting corruption. It is not
/// cryptographic.
inline std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed = 0) {
    std::uint64_t hash = mix_bits(seed + 1) + bytes.size();
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        hash = mix_bits(hash ^ word);
    }
    for (const char byte : bytes)
        word = word << 8 | static_cast<unsigned char>(byte);
    return mix_bits(hash ^ word);
}

} // namespace heatmate
