#pragma once

#include <string>
#include <utility>

namespace heatmate {

/// Something to tell, as it is written and as it is said. Only moves make the two differ: words,
/// and people's own text such as a name, are the same in both. No view looks into either.
struct Text {
    Text() = default;
    Text(const char* words) : written(words), spoken(words) {}
    Text(const std::string& words) : written(words), spoken(words) {}
    Text(std::string for_eye, std::string for_ear)
        : written(std::move(for_eye)), spoken(std::move(for_ear)) {}

    std::string written;
    std::string spoken;
};

inline Text operator+(const Text& first, const Text& second) {
    return {first.written + second.written, first.spoken + second.spoken};
}

/// What others see at a glance, for those who listen alone.
inline Text by_ear(std::string words) {
    return {"", std::move(words)};
}

/// A line of a page, or with a term a row of a table.
struct PageEntry {
    std::string term;
    Text text;
};

} // namespace heatmate
