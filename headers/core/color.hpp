#pragma once

#include "core/enum_array.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

enum class Color : std::uint8_t { white, black };

inline constexpr std::array both_colors{Color::white, Color::black};

template <typename Value>
using ByColor = EnumArray<Color, Value, 2>;

constexpr Color opposite(Color color) {
    return color == Color::white ? Color::black : Color::white;
}

/// Who is to move after so many plies.
constexpr Color mover_after(std::size_t plies, Color first) {
    return plies % 2 == 0 ? first : opposite(first);
}

/// "White" or "Black".
inline std::string name_of(Color color) {
    return color == Color::white ? "White" : "Black";
}

/// "white" or "black".
inline std::string adjective_of(Color color) {
    return color == Color::white ? "white" : "black";
}

/// "white" or "black", in any case.
std::optional<Color> side_named(std::string_view word);

} // namespace heatmate
