// Sixel graphics, as DEC's VT330/VT340 Programmer Reference Manual describes them. An image is cut
// into bands six pixels high, and each band is printed once for each of its colours.

#include "drawing/formats.hpp"

#include <algorithm>

namespace heatmate::drawing {

namespace {

/// Adds the columns of one colour in a band. Each has a bit for each of its six pixels.
void add_sixels(std::string& text, std::span<const std::uint8_t> columns) {
    while (columns.back() == 0)
        columns = columns.first(columns.size() - 1);
    for (std::size_t start = 0, end = 0; start < columns.size(); start = end) {
        while (end < columns.size() && columns[end] == columns[start])
            ++end;
        const auto sign = static_cast<char>('?' + columns[start]);
        if (end - start > 3)
            text.append("!").append(std::to_string(end - start)) += sign;
        else
            text.append(end - start, sign);
    }
}

} // namespace

std::string sixel_of(const IndexedImage& image) {
    const auto width = static_cast<std::size_t>(image.size.width);
    const int height = image.size.height;
    // The 1 leaves pixels that are not printed as they are. The pixels are square.
    std::string text = "\x1bP0;1q\"1;1;" + std::to_string(width) + ";" + std::to_string(height);
    const auto percent = [](int channel) {
        return ";" + std::to_string((channel * 100 + 127) / 255);
    };
    for (std::size_t index = 1; index < image.palette.size(); ++index) {
        const auto [red, green, blue] = image.palette[index];
        text.append("#").append(std::to_string(index) + ";2" + percent(red) + percent(green) +
                                percent(blue));
    }
    std::vector<std::vector<std::uint8_t>> band(image.palette.size());
    for (int top = 0; top < height; top += 6) {
        for (int y = top; y < std::min(top + 6, height); ++y)
            for (std::size_t x = 0; x < width; ++x) {
                const std::uint8_t color = image.pixels[y * width + x];
                // The first colour goes under all the others, which makes its runs long.
                for (const std::uint8_t layer : {color, std::min<std::uint8_t>(color, 1)}) {
                    band[layer].resize(width);
                    band[layer][x] |= static_cast<std::uint8_t>(1 << (y - top));
                }
            }
        text += top > 0 ? "-" : "";
        for (std::size_t index = 1; index < band.size(); ++index) {
            if (band[index].empty())
                continue;
            add_sixels(text.append("#").append(std::to_string(index)), band[index]);
            text += '$';
            band[index].clear();
        }
    }
    return text + "\x1b\\";
}

} // namespace heatmate::drawing
