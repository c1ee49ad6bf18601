#pragma once

#include "engine/board/position.hpp"

#include <string>
#include <string_view>

namespace heatmate::engine::syzygy {

inline constexpr int most_table_pieces = 7;

/// How many pieces of each kind each side has. Each material has a table of its own, which also
/// serves the same material with the colours swapped.
class Material {
public:
    Material() = default;
    /// The position must have no more pieces than a table.
    explicit Material(const Position& position);
    /// Reads a table's name, such as "KRPvKR", in either case.
    static std::optional<Material> named(std::string_view name);

    void add(ColoredPiece piece) { counts_ += std::uint64_t{1} << shift_of(piece); }
    int count(ColoredPiece piece) const {
        return static_cast<int>(counts_ >> shift_of(piece) & 15);
    }
    int count(Color color) const;
    int count() const { return count(Color::white) + count(Color::black); }
    bool has_pawns() const;

    Material with_colors_swapped() const;
    /// The one of the two ways round that the table is named for, with the stronger side as White.
    Material canonical() const;
    std::string name() const;

    auto operator<=>(const Material&) const = default;

private:
    static constexpr int bits_of_a_side = 4 * all_kinds.size();

    static int shift_of(ColoredPiece piece) {
        return bits_of_a_side * index_of(piece.color) + 4 * index_of(piece.kind);
    }

    /// Four bits for each kind of piece.
    std::uint64_t counts_ = 0;
};

} // namespace heatmate::engine::syzygy
