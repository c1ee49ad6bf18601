#include "tuning/network/record.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace heatmate::tuning {

namespace {

bool may_castle_with(const Setup& setup, Color color, Square rook) {
    return std::ranges::any_of(both_wings, [&](Wing wing) {
        return setup.castling.has(color, wing) && setup.castling.rook(color, wing) == rook;
    });
}

} // namespace

Record::Record(const Setup& setup) : side_to_move_(setup.side_to_move), variant_(setup.variant) {
    int index = 0;
    for (const Square square : all_squares) {
        const auto man = setup.men[square];
        if (!man)
            continue;
        const Code kind =
            may_castle_with(setup, man->color, square) ? castling_rook : index_of(man->kind);
        const std::uint64_t code = black_bit * index_of(man->color) + kind;
        occupied_ |= std::uint64_t{1} << square.index();
        codes_.at(index / 16) |= code << 4 * (index % 16);
        ++index;
    }
}

Setup Record::setup() const {
    Setup setup{.side_to_move = side_to_move_, .variant = variant_};
    // A rank is gone through from a to h, so a rook that comes before its king is on the queenside.
    ByColor<Wing> wing{Wing::queenside, Wing::queenside};
    int index = 0;
    for_each_man([&](ColoredPiece man, Square square) {
        setup.men[square] = man;
        if (man.kind == PieceKind::king)
            wing[man.color] = Wing::kingside;
        if (code_at(index++) % black_bit == castling_rook)
            setup.castling.grant(man.color, wing[man.color], square.file());
    });
    return setup;
}

std::uint64_t Record::hash() const {
    return scrambled(scrambled(scrambled(occupied_) ^ codes_[0]) ^ codes_[1]) ^
           index_of(side_to_move_);
}

void Record::label(int centipawns) {
    centipawns_ =
        static_cast<std::int16_t>(std::clamp(centipawns, -most_centipawns, most_centipawns));
}

} // namespace heatmate::tuning
