#pragma once

#include <string>
#include <utility>

namespace heatmate {

/// A message in two forms: written for the screen, and spoken for a screen reader. Moves are what
/// differs ("Nf3" or "knight to f3"); plain words and the user's own text, such as a name, are the
/// same in both. No view parses either form.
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

/// A message for the speech style only. It says what sighted users see on the board.
inline Text speech_only(std::string words) {
    return {"", std::move(words)};
}

/// One line of a page of text. With a `term`, it is a row of a two-column table.
struct TextPageEntry {
    std::string term;
    Text text;
};

} // namespace heatmate
