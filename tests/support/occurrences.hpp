#pragma once

#include "core/text.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// How often a part stands in a text.
inline int occurrences(const std::string& text, std::string_view part) {
    return static_cast<int>((text.size() - replace_all(text, part, "").size()) / part.size());
}

} // namespace heatmate
