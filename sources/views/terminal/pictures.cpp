#include "views/terminal/pictures.hpp"

#include "core/text.hpp"
#include "drawing/board.hpp"
#include "drawing/formats.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatmate::views {

namespace {

/// The rectangles in which a picture is seen within a box.
std::vector<ScreenRect> uncovered_parts(const ScreenRect& box, std::uint8_t picture,
                                        const Canvas& canvas) {
    std::vector<ScreenRect> parts;
    for (int row = box.corner.row; row < std::min(box.bottom(), canvas.height()); ++row)
        for (int first = box.corner.column, end = first; first < box.right(); first = ++end) {
            while (end < std::min(box.right(), canvas.width()) &&
                   canvas.at({end, row}).picture == picture)
                ++end;
            const auto above = std::ranges::find_if(parts, [&](const ScreenRect& part) {
                return part.corner.column == first && part.right() == end && part.bottom() == row;
            });
            if (above != parts.end())
                ++above->height;
            else if (end > first)
                parts.push_back({{first, row}, end - first, 1});
        }
    return parts;
}

/// Puts a shape on a fine grid, so that a piece has the very same points on every square.
drawing::Shape snapped(drawing::Shape shape) {
    constexpr float steps_in_a_pixel = 16;
    // The odd offset keeps round coordinates away from the edge between two steps.
    const auto snap = [](float value) {
        return std::floor(value * steps_in_a_pixel + 0.47F) / steps_in_a_pixel;
    };
    for (drawing::Point& point : shape.path.points)
        point = {snap(point.x), snap(point.y)};
    return shape;
}

/// The kitty protocol knows an image by a number. Sending another with that number replaces it.
std::string kitty_id_of(const ScreenRect& box) {
    return "i=" + std::to_string((box.corner.row + 1) * 10'000 + box.corner.column);
}

/// Sends a PNG file (f=100) and shows it (a=T), without moving the cursor (C=1) or asking for a
/// reply (q=2). The protocol takes it in chunks, and m=1 says that another follows.
std::string kitty_image(const ScreenRect& box, const std::string& png) {
    constexpr std::size_t longest_chunk = 4096;
    const std::string data = to_base64(png);
    std::string text;
    for (std::size_t start = 0; start < data.size(); start += longest_chunk)
        text.append("\x1b_G")
            .append(start == 0 ? "a=T,f=100,C=1," + kitty_id_of(box) + "," : "")
            .append(start + longest_chunk < data.size() ? "q=2,m=1;" : "q=2,m=0;")
            .append(data, start, longest_chunk)
            .append("\x1b\\");
    return text;
}

} // namespace

std::string PictureWriter::update(const std::vector<Picture>& pictures, const Canvas& canvas,
                                  const PictureFormat& format) {
    std::string text = format == format_ ? "" : clear();
    format_ = format;
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < pictures.size(); ++index)
        std::ranges::move(tiles_of(pictures[index], static_cast<std::uint8_t>(index), canvas),
                          std::back_inserter(tiles));
    for (const Tile& tile : shown_)
        if (std::ranges::count(tiles, tile) == 0)
            text += removal_of(tile);
    // Most squares of a board look like another, and are painted only once.
    std::vector<std::pair<const Tile*, std::string>> painted;
    for (const Tile& tile : tiles) {
        if (std::ranges::count(shown_, tile) > 0)
            continue;
        const auto twin = std::ranges::find_if(
            painted, [&](const auto& other) { return tile.looks_like(*other.first); });
        const std::string& image = twin != painted.end()
                                       ? twin->second
                                       : painted.emplace_back(&tile, image_of(tile)).second;
        text += move_caret_to(tile.box.corner) +
                (format.protocol == PictureProtocol::kitty ? kitty_image(tile.box, image) : image);
    }
    shown_ = std::move(tiles);
    return text;
}

std::string PictureWriter::clear() {
    std::string text;
    for (const Tile& tile : std::exchange(shown_, {}))
        text += removal_of(tile);
    return text;
}

std::vector<PictureWriter::Tile> PictureWriter::tiles_of(const Picture& picture, std::uint8_t index,
                                                         const Canvas& canvas) const {
    const ScreenRect& box = picture.box;
    const float scale =
        static_cast<float>(picture.square_height * format_.cell.height) / drawing::square_size;
    const auto in_units = [&](int column, int row) {
        return drawing::Point{static_cast<float>((column - box.corner.column) * format_.cell.width),
                              static_cast<float>((row - box.corner.row) * format_.cell.height)} *
               (1 / scale);
    };
    std::vector<drawing::Bounds> bounds(picture.shapes.size());
    std::ranges::transform(picture.shapes, bounds.begin(), &drawing::Shape::bounds);

    std::vector<Tile> tiles;
    for (int row = box.corner.row; row < box.bottom(); row += picture.square_height)
        for (int column = box.corner.column; column < box.right(); column += picture.square_width)
            for (const ScreenRect& part : uncovered_parts(
                     {{column, row}, picture.square_width, picture.square_height}, index, canvas)) {
                Tile& tile = tiles.emplace_back(Tile{part});
                const drawing::Point origin = in_units(part.corner.column, part.corner.row);
                // A neighbouring square only seems to reach in, by a rounding error.
                constexpr drawing::Point slack{0.05F, 0.05F};
                const drawing::Bounds inside{origin + slack,
                                             in_units(part.right(), part.bottom()) - slack};
                for (std::size_t shape = 0; shape < bounds.size(); ++shape)
                    if (bounds[shape].overlaps(inside))
                        tile.shapes.push_back(
                            snapped(picture.shapes[shape].placed(origin * -scale, scale)));
            }
    return tiles;
}

std::string PictureWriter::image_of(const Tile& tile) const {
    const drawing::IndexedImage image = indexed(
        rasterize(tile.shapes, {}, 1,
                  {tile.box.width * format_.cell.width, tile.box.height * format_.cell.height}),
        format_.colors);
    return format_.protocol == PictureProtocol::kitty ? png_of(image) : sixel_of(image);
}

/// A sixel image needs no removing: whatever is written in its cells replaces it.
std::string PictureWriter::removal_of(const Tile& tile) const {
    return format_.protocol == PictureProtocol::kitty
               ? "\x1b_Ga=d,d=I," + kitty_id_of(tile.box) + ",q=2\x1b\\"
               : "";
}

} // namespace heatmate::views
