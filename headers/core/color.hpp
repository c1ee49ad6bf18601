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

/// The side to move after `plies` plies, if `first` made the first move.
constexpr Color mover_after(std::size_t plies, Color first) {
    return plies % 2 == 0 ? first : opposite(first);
}

/// The name of a side, capitalized: "White" or "Black".
inline std::string name_of(Color color) {
    return color == Color::white ? "White" : "Black";
}

/// The colour as a lower-case adjective: "white" or "black".
inline std::string adjective_of(Color color) {
    return color == Color::white ? "white" : "black";
}

/// Parses "white" or "black", in upper or lower case, as a side.
std::optional<Color> side_named(std::string_view word);

} // namespace heatmate
