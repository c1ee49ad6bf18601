#pragma once

#include "core/enum_array.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace heatmate {

enum class Color : std::uint8_t { white, black };

inline constexpr std::array both_colors{Color::white, Color::black};

template <typename Value>
using ByColor = EnumArray<Color, Value, 2>;

constexpr Color opposite(Color color) {
    return color == Color::white ? Color::black : Color::white;
}

/// "White" or "Black".
inline std::string name_of(Color color) {
    return color == Color::white ? "White" : "Black";
}

/// "white" or "black".
inline std::string adjective_of(Color color) {
    return color == Color::white ? "white" : "black";
}

} // namespace heatmate
