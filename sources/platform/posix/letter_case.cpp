#include "platform/letter_case.hpp"

#include <clocale>
#include <cwctype>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace heatmate::platform {

char32_t lowercase_of(char32_t letter) {
#ifdef __APPLE__
    constexpr const char* name = "en_US.UTF-8";
#else
    constexpr const char* name = "C.UTF-8";
#endif
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): POSIX takes no const.
    static auto* const unicode = ::newlocale(LC_CTYPE_MASK, name, nullptr);
    return unicode == nullptr ? letter : ::towlower_l(letter, unicode);
}

} // namespace heatmate::platform
