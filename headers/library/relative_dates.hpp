#pragma once

#include "library/index/date.hpp"

#include <optional>
#include <span>
#include <string>

namespace heatmate::library {

/// The days that a phrase such as "yesterday" or "last 3 weeks" stands for, both ends included.
struct RelativePeriod {
    Date first;
    Date last;
    /// The number of words in the phrase.
    std::size_t words;
};

/// Reads the relative date with which some lower-case words begin, if they do.
std::optional<RelativePeriod> relative_period_at(std::span<const std::string> words, Date today);

} // namespace heatmate::library
