#include "views/fullscreen/drawing.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace heatmate::views {

namespace {

// Pawn, knight, bishop, rook, queen and king, side by side.
constexpr std::array<std::string_view, 8> small_sprites{
    "........ ........ ........ ........ ........ ...##...",
    "........ ...##... ...##... .#.##.#. .#.##.#. ..####..",
    "...##... ..####.. ..##.#.. .######. .#.##.#. ...##...",
    "..####.. .#####.. ..#.##.. ..####.. .######. .######.",
    "...##... .#.####. ..####.. ..####.. ..####.. .######.",
    "...##... ...####. ...##... ..####.. ...##... ..####..",
    "..####.. ..#####. .######. .######. .######. .######.",
    "........ ........ ........ ........ ........ ........"};

constexpr std::array<std::string_view, 10> large_sprites{
    ".......... .......... .......... .......... .......... ....##....",
    ".......... ....#.#... ....##.... .......... .#..##..#. ...####...",
    "....##.... ...####... ...##.#... ..#.##.#.. .#..##..#. ....##....",
    "...####... ..##.###.. ...#.##... ..######.. .##.##.##. .##.##.##.",
    "...####... .#######.. ...####... ...####... ..######.. .########.",
    "....##.... .##..###.. ....##.... ...####... ..######.. .########.",
    "....##.... ....####.. ....##.... ...####... ...####... ..######..",
    "...####... ...#####.. ...####... ..######.. ...####... ...####...",
    "..######.. ..######.. ..######.. ..######.. ..######.. ..######..",
    ".......... .......... .......... .......... .......... .........."};

} // namespace

bool sprite_covers(PieceKind kind, int size, int x, int y) {
    // Only whole magnifications keep the shapes, so the set that fills more of the square is taken.
    using Sprites = std::span<const std::string_view>;
    const Sprites sprites =
        size % std::ssize(large_sprites) <= size % std::ssize(small_sprites) + 2 &&
                size >= std::ssize(large_sprites)
            ? Sprites(large_sprites)
            : Sprites(small_sprites);
    const int side = static_cast<int>(sprites.size());
    const int scale = size / side;
    const int margin = size % side / 2;
    if (std::min(x, y) < margin || std::max(x, y) >= margin + scale * side)
        return false;
    return sprites[(y - margin) / scale][index_of(kind) * (side + 1) + (x - margin) / scale] == '#';
}

} // namespace heatmate::views
