#include "platform/huge_pages.hpp"

#include <memory>

#include <sys/mman.h>

namespace heatmate::platform {

void prefer_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = 2UL * 1024 * 1024;
    void* start = memory.data();
    std::size_t size = memory.size();
    if (std::align(huge_page, huge_page, start, size) != nullptr)
        ::madvise(start, size - size % huge_page, MADV_HUGEPAGE);
#endif
}

} // namespace heatmate::platform
