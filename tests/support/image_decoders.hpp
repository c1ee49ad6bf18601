#pragma once

#include "drawing/image.hpp"

#include <string>
#include <string_view>
#include <vector>

// Readers for the formats that Heatmate writes, each made from its specification. They throw at
// anything that is malformed.
namespace heatmate {

std::string from_base64(std::string_view text);

/// Reads a whole sixel sequence. Its colours are percentages, so they may be off by one or two.
drawing::Image decode_sixel(std::string_view sequence);

/// Reads a PNG file that has a palette and one block of deflate's fixed codes.
drawing::Image decode_png(std::string_view file);

/// What an animated GIF shows after each of its frames.
std::vector<drawing::Image> decode_gif(std::string_view file);

/// The largest difference in any channel of any pixel, or 255 if size or transparency differ.
int difference_between(const drawing::Image& one, const drawing::Image& other);

} // namespace heatmate
