#pragma once

namespace heatmate::platform {

/// The small form of a letter of any alphabet, whatever the user's locale is.
char32_t small_letter(char32_t letter);

} // namespace heatmate::platform
