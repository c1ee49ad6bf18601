#include "core/setup.hpp"

#include <string_view>

namespace heatmate {

Setup standard_setup() {
    constexpr std::string_view back_rank = "RNBQKBNR";
    Setup setup;
    for (const Color color : both_colors) {
        for (int index = 0; index < board_size; ++index) {
            const auto file = static_cast<File>(index);
            setup.men[Square(file, Rank::first).seen_by(color)] =
                Man{color, *parse_kind(back_rank[index])};
            setup.men[Square(file, Rank::second).seen_by(color)] = Man{color, PieceKind::pawn};
        }
        for (const Wing wing : both_wings)
            setup.castling.grant(color, wing);
    }
    return setup;
}

} // namespace heatmate
