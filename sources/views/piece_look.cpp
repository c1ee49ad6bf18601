#include "core/unicode.hpp"
#include "views/piece_look.hpp"

namespace heatmate::views {

std::string figurine_of(ColoredPiece man, ColorDepth depth) {
    const bool is_solid = man.color == Color::black || depth != ColorDepth::none;
    std::string figurine;
    append_utf8(figurine, (is_solid ? U'\u265F' : U'\u2659') - index_of(man.kind));
    return figurine;
}

} // namespace heatmate::views
