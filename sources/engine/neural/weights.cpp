#include "engine/neural/weights.hpp"

#include "platform/embed.hpp"

#include <bit>

static_assert(std::endian::native == std::endian::little, "the network's file is little-endian");

// A test compares the size of the file with that of `NetworkWeights`.
HEATMATE_EMBED("heatmate_network", "sources/engine/neural/network.bin");

namespace heatmate::engine::network {

std::span<const std::int16_t> compiled() {
    return {reinterpret_cast<const std::int16_t*>(&compiled_weights), numbers_at(width)};
}

} // namespace heatmate::engine::network
