#include "views/piece_symbols.hpp"

#include "core/unicode.hpp"

namespace heatmate::views {

std::string figurine_of(ColoredPiece piece, ColorDepth depth) {
    const bool is_solid = piece.color == Color::black || depth != ColorDepth::none;
    std::string figurine;
    append_utf8(figurine, (is_solid ? U'\u265F' : U'\u2659') - index_of(piece.kind));
    return figurine;
}

} // namespace heatmate::views
