#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string_view>

namespace heatmate {

/// The fuzz target, which each fuzzer defines. It is called with each input from libFuzzer.
void fuzz(std::string_view bytes);

/// Aborts if an invariant does not hold, so that the fuzzer reports it as a crash.
inline void require(bool holds) {
    if (!holds)
        std::abort();
}

inline bool is_safe_for_a_terminal(std::string_view text) {
    return std::ranges::none_of(text, [](char byte) {
        return byte != '\n' && ((byte >= 0 && byte < ' ') || byte == '\x7F');
    });
}

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fuzz({data, size});
    return 0;
}

} // namespace heatmate
