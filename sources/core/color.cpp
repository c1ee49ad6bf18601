#include "core/color.hpp"

#include "core/text.hpp"

namespace heatmate {

std::optional<Color> side_named(std::string_view word) {
    for (const Color side : both_colors)
        if (to_lower(word) == adjective_of(side))
            return side;
    return std::nullopt;
}

} // namespace heatmate
