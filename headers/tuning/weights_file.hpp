#pragma once

#include "core/expected.hpp"
#include "engine/features.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

/// Returns the C++ source of `weights.hpp`, the hand-crafted evaluation's weights, with `command`
/// noted as their origin.
std::string weights_source(std::span<const engine::EvalWeight> weights, std::string_view command);

/// Parses the hand-crafted evaluation's weights from the C++ source of `weights.hpp`.
Expected<std::vector<engine::EvalWeight>> parse_weights_source(std::string_view source);

} // namespace heatmate::tuning
