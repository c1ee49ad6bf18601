#pragma once

#include "engine/tablebases.hpp"

#include <string>

namespace heatmate::coach {

/// A result in a few words that begin with "win", "draw" or "loss": "win (DTZ 23)", or "draw by the
/// fifty-move rule".
std::string result_in_words(const engine::TablebaseResult& result);

} // namespace heatmate::coach
