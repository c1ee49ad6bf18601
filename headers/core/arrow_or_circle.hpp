#pragma once

#include "core/enum_array.hpp"
#include "core/square.hpp"

#include <cstdint>
#include <string>

namespace heatmate {

/// An annotation drawn on the board: an arrow, or a circle if `from` and `to` are the same square.
struct ArrowOrCircle {
    enum class Hue : std::uint8_t { green, red, yellow, blue };

    Hue hue = Hue::green;
    Square from;
    Square to;

    bool operator==(const ArrowOrCircle&) const = default;
};

/// Describes an arrow or circle in words: "a green arrow from e2 to e4", "a red circle on d5".
inline std::string name_of(const ArrowOrCircle& shape) {
    constexpr EnumArray<ArrowOrCircle::Hue, const char*, 4> hues{"green", "red", "yellow", "blue"};
    return std::string("a ") + hues[shape.hue] +
           (shape.from == shape.to ? " circle on "
                                   : " arrow from " + name_of(shape.from) + " to ") +
           name_of(shape.to);
}

} // namespace heatmate
