#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace heatmate::engine::syzygy {

/// The 16 bytes with which a Syzygy file ends. What comes before is a multiple of 64 bytes long.
using Checksum = std::array<std::uint64_t, 2>;

/// A larger file would take too long to read in the middle of a game. All tables of five pieces
/// are smaller.
inline constexpr std::size_t most_checksummed_bytes = std::size_t{64} << 20;

/// The checksum of a file's body, which must have from 1 to `most_checksummed_bytes` bytes.
Checksum checksum_of(std::string_view body);

} // namespace heatmate::engine::syzygy
