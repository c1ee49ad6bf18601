// The services that are one call each on Windows.

#include "platform/huge_pages.hpp"
#include "platform/letter_case.hpp"
#include "platform/thread_priority.hpp"
#include "sources/platform/windows/win32.hpp"

namespace heatmate::platform {

/// Large pages need a privilege that users do not have.
void prefer_huge_pages(std::span<std::byte> /*memory*/) {}

char32_t lowercase_of(char32_t letter) {
    const auto upper = static_cast<wchar_t>(letter);
    wchar_t lower = upper;
    ::LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_LOWERCASE, &upper, 1, &lower, 1, nullptr, nullptr,
                    0);
    return upper == letter ? lower : letter;
}

void lower_thread_priority() {
    ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

} // namespace heatmate::platform
