// All text in Heatmate is UTF-8, and so is every string that becomes a `std::filesystem::path`.
// Before version 14, GCC's library converts such a string with the C runtime's `mbrtowc`, which
// cannot be set to UTF-8 on Windows. So the linker is told to send those calls here.

#include "sources/platform/windows/win32.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <cwchar>

/// A letter that takes two units of UTF-16 is given in two calls, of two bytes each. `state` holds
/// the second unit meanwhile. A byte that is not UTF-8 becomes the replacement character.
// NOLINTNEXTLINE(readability-identifier-naming): the linker's --wrap gives the name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
    std::array<wchar_t, 2> units{};
    std::memcpy(units.data(), state, sizeof(wchar_t));
    *state = {};
    if (units[0] != 0) {
        *letter = units[0];
        return 2;
    }
    const auto length = std::min<std::size_t>(
        std::max(std::countl_one(static_cast<unsigned char>(*bytes)), 1), size);
    const int count = ::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes,
                                            static_cast<int>(length), units.data(), 2);
    *letter = count == 0 ? L'\uFFFD' : units[0];
    std::memcpy(state, &units[1], count == 2 ? sizeof(wchar_t) : 0);
    return count == 0 ? 1 : count == 2 ? 2 : length;
}
