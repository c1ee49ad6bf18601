#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// If a file that should be text begins as an archive or a compressed file does, this says what it
/// is and how to unpack it: "it is packed with gzip; unpack it first, as in: gzip -d FILE".
std::optional<std::string> packing_advice(std::string_view first_bytes);

} // namespace heatmate
