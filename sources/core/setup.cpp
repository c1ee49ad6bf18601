#include "core/setup.hpp"

#include <string>
#include <string_view>

namespace heatmate {

namespace {

PositionSetup setup_behind_pawns(std::string_view back_rank, Variant variant) {
    PositionSetup setup{.variant = variant};
    for (const Color color : both_colors) {
        for (int index = 0; index < board_size; ++index) {
            const auto file = static_cast<File>(index);
            setup.pieces[Square(file, Rank::first).seen_by(color)] =
                ColoredPiece{color, *parse_kind(back_rank[index])};
            setup.pieces[Square(file, Rank::second).seen_by(color)] =
                ColoredPiece{color, PieceKind::pawn};
        }
        setup.castling.grant(color, Wing::kingside, static_cast<File>(back_rank.rfind('R')));
        setup.castling.grant(color, Wing::queenside, static_cast<File>(back_rank.find('R')));
    }
    return setup;
}

/// The digits of the Scharnagl number place the light-squared bishop, the dark-squared bishop, the
/// queen and then the rest.
std::string chess960_back_rank(int number) {
    constexpr std::array rests{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR",
                               "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"};
    std::string others = rests.at(number / 96);
    others.insert(number / 16 % 6, "Q");
    std::string rank(board_size, ' ');
    rank[number % 4 * 2 + 1] = 'B';
    rank[number / 4 % 4 * std::size_t{2}] = 'B';
    for (const char letter : others)
        rank[rank.find(' ')] = letter;
    return rank;
}

} // namespace

PositionSetup standard_setup() {
    return setup_behind_pawns("RNBQKBNR", Variant::standard);
}

PositionSetup chess960_setup(int number) {
    return setup_behind_pawns(chess960_back_rank(number), Variant::chess960);
}

bool is_starting_position(const PositionSetup& setup) {
    for (int number = 0; setup.variant == Variant::chess960 && number < chess960_starts; ++number)
        if (setup == chess960_setup(number))
            return true;
    return setup == standard_setup();
}

} // namespace heatmate
