#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

namespace heatmate {

/// The position of an enumerator in its enumeration.
template <typename Enum>
requires std::is_enum_v<Enum>
constexpr int index_of(Enum value) {
    return static_cast<int>(value);
}

/// An array that only the enumerators of `Enum` can index.
template <typename Enum, typename Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values;

    constexpr Value& operator[](Enum key) { return values[index_of(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[index_of(key)]; }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() const { return values.end(); }
    bool operator==(const EnumArray&) const = default;
};

} // namespace heatmate
