#include "views/fullscreen/drawing.hpp"

#include <array>
#include <span>
#include <string_view>

namespace heatmate::views {

namespace {

using Sprites = std::span<const std::u32string_view>;

// A set for each height of square: pawn, knight, bishop, rook, queen, king, and a target's dot.
// clang-format off
constexpr std::array<std::u32string_view, 2> tiny{
    U"     |▗▄▆▖ | ▗▞▖ | ▅▂▅ |▗▖▄▗▖| ▂▆▂ |  ▃  ",
    U" ▗█▖ |▝▗██▖| ▟█▙ |▗███▖| ▜█▛ |▗▄█▄▖|  ▔  "};

constexpr std::array<std::u32string_view, 3> small{
    U"       |   ▖▖  |   ▄   | ▗▖▄▗▖ |▗ ▗ ▖ ▖|   ▄   |       ",
    U"  ▐█▌  | ▗▟██▙ |  █▙█  | ▝███▘ | ▜▟█▙▛ | ▝▀█▀▘ |  ▐█▌  ",
    U"  ▄█▄  |  ▄▟██ | ▗▄█▄▖ | ▗███▖ | ▗███▖ | ▜███▛ |       "};

constexpr std::array<std::u32string_view, 4> medium{
    U"        |   ▗▗   |   ▗▖   | ▗▖▗▖▗▖ | ▖ ▖▗ ▗ |  ▗▟▙▖  |        ",
    U"   ██   | ▗▟▜█▙▖ |  ▐█▟▌  | ▝▜██▛▘ | ▜▄██▄▛ | ▄▄▐▌▄▄ |   ▄▄   ",
    U"   ▟▙   | ▀▀███▌ |   ▜▛   |  ▟██▙  |  ▜██▛  | ▀████▀ |   ▀▀   ",
    U"  ▀▀▀▀  |  ▀▀▀▀▘ | ▝▀▀▀▀▘ | ▝▀▀▀▀▘ | ▝▀▀▀▀▘ | ▝▀▀▀▀▘ |        "};

constexpr std::array<std::u32string_view, 5> large{
    U"          |    ▖▗    |    ▗▖    |          |   ▄  ▄   |   ▗▟▙▖   |          ",
    U"    ▄▄    |  ▗▟▜██▄  |   ▟▛▟▙   |  █▙▟▙▟█  | ▜▖▐▖▗▌▗▛ | ▗▄▖▐▌▗▄▖ |          ",
    U"   ▝██▘   | ▐█▛▀███▌ |   ▜██▛   |   ████   |  ▜████▛  | ▜██▟▙██▛ |    ██    ",
    U"   ▗▟▙▖   |   ▄████▌ |   ▗██▖   |  ▗████▖  |  ▗████▖  |  ▐████▌  |          ",
    U"  ▝▀▀▀▀▘  |  ▝▀▀▀▀▀▘ |  ▀▀▀▀▀▀  |  ▀▀▀▀▀▀  |  ▀▀▀▀▀▀  |  ▀▀▀▀▀▀  |          "};

// clang-format on

constexpr std::size_t figures_in_a_set = 7;

Sprites sprites_for(int height) {
    return height == 2   ? Sprites(tiny)
           : height == 3 ? Sprites(small)
           : height == 4 ? Sprites(medium)
                         : Sprites(large);
}

} // namespace

void draw_sprite(Canvas& canvas, const ScreenRect& box, std::optional<PieceKind> kind,
                 TerminalColor paint) {
    const Sprites rows = sprites_for(box.height);
    const std::size_t pitch = (rows.front().size() + 1) / figures_in_a_set;
    const std::size_t first = pitch * (kind ? index_of(*kind) : figures_in_a_set - 1);
    ScreenPoint point{0, box.corner.row + box.height - static_cast<int>(rows.size())};
    for (const std::u32string_view row : rows) {
        point.column = box.corner.column + (box.width + 1 - static_cast<int>(pitch)) / 2;
        for (const char32_t block : row.substr(first, pitch - 1)) {
            // A whole cell is painted as background, which leaves no seams between rows in any
            // font.
            if (block == U'█')
                canvas.put(point, {U' ', {.background = paint}});
            else if (block != U' ')
                canvas.put(point, {block, {paint, canvas.background_at(point)}});
            ++point.column;
        }
        ++point.row;
    }
}

} // namespace heatmate::views
