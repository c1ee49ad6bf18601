#pragma once

#include "core/enum_array.hpp"

namespace heatmate {

/// A player's strength, on the scale of Lichess's rapid games. Half of those there are below 1500.
enum class Rating : int {};

constexpr int points_of(Rating rating) {
    return index_of(rating);
}

constexpr Rating operator+(Rating rating, int points) {
    return Rating{points_of(rating) + points};
}

inline constexpr Rating average_rating{1500};
/// A larger number in a file is no rating.
inline constexpr int most_rating_points = 4000;

} // namespace heatmate
