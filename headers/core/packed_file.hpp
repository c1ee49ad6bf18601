#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// Recognizes an archive or a compressed file by its first bytes, and returns advice for the user:
/// "it is packed with gzip; unpack it first, as in: gzip -d FILE". Returns nothing for other files.
std::optional<std::string> packing_advice(std::string_view first_bytes);

} // namespace heatmate
