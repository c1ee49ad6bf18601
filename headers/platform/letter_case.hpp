#pragma once

namespace heatmate::platform {

/// The lower-case form of a letter of any alphabet, independent of the user's locale.
char32_t lowercase_of(char32_t letter);

} // namespace heatmate::platform
