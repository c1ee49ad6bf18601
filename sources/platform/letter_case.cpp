#include "platform/letter_case.hpp"

#include <clocale>
#include <cwctype>

namespace heatmate::platform {

char32_t lowercase_of(char32_t letter) {
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): POSIX takes no const.
    static auto* const unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return unicode == nullptr ? letter : ::towlower_l(letter, unicode);
}

} // namespace heatmate::platform
