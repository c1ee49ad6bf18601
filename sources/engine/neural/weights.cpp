#include "engine/neural/weights.hpp"

#include <bit>

static_assert(std::endian::native == std::endian::little, "the network's file is little-endian");

#ifdef __APPLE__
#define HEATMATE_CONSTANTS "__TEXT,__const"
#else
#define HEATMATE_CONSTANTS ".rodata"
#endif

// The path is from the project's root, where the compiler runs. A test compares the size of the
// file with that of `Weights`.
asm(".pushsection " HEATMATE_CONSTANTS "\n"
    ".balign 64\n"
    ".globl heatmate_network\n"
    "heatmate_network:\n"
    ".incbin \"sources/engine/neural/network.bin\"\n"
    ".balign 64\n"
    ".popsection\n");

namespace heatmate::engine::network {

std::span<const std::int16_t> compiled() {
    return {reinterpret_cast<const std::int16_t*>(&compiled_weights), numbers_at(width)};
}

} // namespace heatmate::engine::network
