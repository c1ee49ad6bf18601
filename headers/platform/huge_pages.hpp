#pragma once

#include <cstddef>
#include <span>

namespace heatmate::platform {

/// Asks the kernel to back memory with huge pages, which makes random access much faster. Does
/// nothing on a system without huge pages.
void prefer_huge_pages(std::span<std::byte> memory);

} // namespace heatmate::platform
