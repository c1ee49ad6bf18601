#include "engine/syzygy/material.hpp"

#include <utility>

namespace heatmate::engine::syzygy {

Material::Material(const Position& position) {
    for (const Color color : both_colors)
        for (const Square square : position.pieces(color))
            add({color, position.kind_on(square)});
}

std::optional<Material> Material::named(std::string_view name) {
    if (name.size() > most_table_pieces + 1)
        return std::nullopt;
    Material material;
    Color color = Color::white;
    for (const char letter : name)
        if (const auto kind = parse_kind(letter))
            material.add({color, *kind});
        else if ((letter != 'v' && letter != 'V') ||
                 std::exchange(color, Color::black) == Color::black)
            return std::nullopt;
    const bool has_kings = material.count({Color::white, PieceKind::king}) == 1 &&
                           material.count({Color::black, PieceKind::king}) == 1;
    return has_kings && material.count() > 2 ? std::optional(material) : std::nullopt;
}

int Material::count(Color color) const {
    int total = 0;
    for (const PieceKind kind : all_kinds)
        total += count({color, kind});
    return total;
}

bool Material::has_pawns() const {
    return count({Color::white, PieceKind::pawn}) + count({Color::black, PieceKind::pawn}) > 0;
}

Material Material::with_colors_swapped() const {
    constexpr std::uint64_t one_side = (std::uint64_t{1} << bits_of_a_side) - 1;
    Material swapped;
    swapped.counts_ = counts_ >> bits_of_a_side | (counts_ & one_side) << bits_of_a_side;
    return swapped;
}

/// The stronger side has more pieces, or else the better ones. Black's counts are the high bits.
Material Material::canonical() const {
    const Material swapped = with_colors_swapped();
    const int surplus = count(Color::white) - count(Color::black);
    return surplus > 0 || (surplus == 0 && *this < swapped) ? *this : swapped;
}

std::string Material::name() const {
    ByColor<std::string> sides;
    for (const Color color : both_colors)
        for (const PieceKind kind : all_kinds)
            sides[color].insert(0, count({color, kind}), letter_of(kind));
    return sides[Color::white] + "v" + sides[Color::black];
}

} // namespace heatmate::engine::syzygy
