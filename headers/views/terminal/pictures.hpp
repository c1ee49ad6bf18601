#pragma once

#include "drawing/image.hpp"
#include "views/terminal/canvas.hpp"
#include "views/terminal/picture_support.hpp"

#include <string>
#include <vector>

namespace heatmate::views {

/// A drawing of whole chess squares that fills a box of cells.
struct Picture {
    ScreenRect box;
    /// The columns and rows of one square.
    int square_width = 0;
    int square_height = 0;
    drawing::Shapes shapes;
};

/// Keeps the pictures on a terminal up to date. Each square is an image of its own, so a move
/// sends only a few small ones.
class PictureWriter {
public:
    /// The escape sequences that make the terminal show these pictures, in the cells that the
    /// canvas gives them. They must follow the canvas's text.
    std::string update(const std::vector<Picture>& pictures, const Canvas& canvas,
                       const PictureFormat& format);
    /// The escape sequences that remove all images. The next update sends them anew.
    std::string clear();
    /// Has the next update send all sixel images again. xterm stores only its last sixteen, and
    /// loses the others while its window is covered.
    void refresh() {
        if (format_.protocol == PictureProtocol::sixel)
            shown_.clear();
    }

private:
    /// A square, or the part of one that a window leaves uncovered, with the shapes that touch it.
    /// Those are in its own pixels.
    struct Tile {
        ScreenRect box;

        drawing::Shapes shapes{};

        bool looks_like(const Tile& other) const {
            return box.width == other.box.width && box.height == other.box.height &&
                   shapes == other.shapes;
        }
        bool operator==(const Tile&) const = default;
    };

    std::vector<Tile> tiles_of(const Picture& picture, std::uint8_t index,
                               const Canvas& canvas) const;
    /// The tile as a PNG file for the kitty protocol, or as sixels.
    std::string image_of(const Tile& tile) const;
    std::string removal_of(const Tile& tile) const;

    std::vector<Tile> shown_;
    PictureFormat format_{};
};

} // namespace heatmate::views
