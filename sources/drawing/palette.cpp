// Reduces an image to a palette.

#include "drawing/image.hpp"

#include <algorithm>
#include <unordered_map>

namespace heatmate::drawing {

namespace {

int code_of(Rgb color) {
    return color.red << 16 | color.green << 8 | color.blue;
}

int squared_distance(Rgb one, Rgb other) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(one.red - other.red) + squared(one.green - other.green) +
           squared(one.blue - other.blue);
}

/// Calls `take` with the colour, the start and the length of each run of equal, visible pixels.
void for_each_run(const Image& image, const auto& take) {
    for (std::size_t start = 0, end = 0; start < image.pixels.size(); start = end) {
        while (end < image.pixels.size() && image.pixels[end] == image.pixels[start])
            ++end;
        if (image.pixels[start])
            take(*image.pixels[start], start, end - start);
    }
}

} // namespace

IndexedImage indexed(const Image& image, std::size_t most_colors) {
    struct Use {
        Rgb color;
        std::size_t pixels = 0;
        std::uint8_t index = 0;
    };
    std::unordered_map<int, Use> uses;
    for_each_run(image, [&](Rgb color, std::size_t, std::size_t length) {
        uses.try_emplace(code_of(color), Use{color}).first->second.pixels += length;
    });
    std::vector<Use*> by_frequency;
    by_frequency.reserve(uses.size());
    for (auto& [code, use] : uses)
        by_frequency.push_back(&use);
    std::ranges::sort(by_frequency, std::greater(),
                      [](const Use* use) { return std::pair(use->pixels, code_of(use->color)); });

    IndexedImage result{image.size, {Rgb{}}, std::vector<std::uint8_t>(image.pixels.size())};
    for (Use* use : by_frequency) {
        if (result.palette.size() < std::min<std::size_t>(most_colors, 256))
            result.palette.push_back(use->color);
        const auto nearest =
            result.palette.back() == use->color
                ? result.palette.end() - 1
                : std::ranges::min_element(
                      result.palette.begin() + 1, result.palette.end(), {},
                      [&](Rgb color) { return squared_distance(color, use->color); });
        use->index = static_cast<std::uint8_t>(nearest - result.palette.begin());
    }
    for_each_run(image, [&](Rgb color, std::size_t start, std::size_t length) {
        std::fill_n(result.pixels.begin() + static_cast<std::ptrdiff_t>(start), length,
                    uses.at(code_of(color)).index);
    });
    return result;
}

} // namespace heatmate::drawing
