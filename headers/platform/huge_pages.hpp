#pragma once

#include <cstddef>
#include <span>

namespace heatmate::platform {

/// Asks for memory to be mapped in huge pages, which makes random access to it much faster. It
/// does nothing on a system without them.
void prefer_huge_pages(std::span<std::byte> memory);

} // namespace heatmate::platform
