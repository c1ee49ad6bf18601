#include "engine/neural/weights.hpp"

#include "platform/embed.hpp"

#include <bit>

static_assert(std::endian::native == std::endian::little, "the network's file is little-endian");

// A test compares the size of the file with that of `NetworkWeights`.
HEATMATE_EMBED("heatmate_network", "sources/engine/neural/network.bin");

namespace heatmate::engine::network {

static_assert(sizeof(NetworkWeights) == file_size_at(width));

std::string_view compiled() {
    return {reinterpret_cast<const char*>(&compiled_weights), sizeof(NetworkWeights)};
}

} // namespace heatmate::engine::network
