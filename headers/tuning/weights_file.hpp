#pragma once

#include "core/expected.hpp"
#include "engine/features.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

/// The engine's header of weights, with `command` noted as its origin.
std::string weights_source(std::span<const engine::Weight> weights, std::string_view command);

/// Reads such a header back.
Expected<std::vector<engine::Weight>> parse_weights_source(std::string_view source);

} // namespace heatmate::tuning
