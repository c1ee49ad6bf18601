#include "engine/search/handicap.hpp"

#include <cstdint>

namespace heatmate::engine {

namespace {

/// How hard a move is to see, in percent of an ordinary quiet one.
int obscurity_of(const Position& position, PackedMove move) {
    constexpr int ordinary = 100;
    constexpr int for_catching_the_eye = 70;
    constexpr int per_extra_square = 20;
    constexpr int for_going_back = 50;
    const Color side = position.us();
    const PieceKind kind = position.kind_on(move.from());
    int obscurity =
        ordinary +
        per_extra_square * (kind == PieceKind::knight ? 1 : distance(move.from(), move.to()) - 1);
    if (rank_from(side, move.to()) < rank_from(side, move.from()))
        obscurity += for_going_back;
    // Everyone has been told to develop and to castle, and everyone keeps an eye on the queens.
    const bool develops = (kind == PieceKind::knight || kind == PieceKind::bishop) &&
                          rank_from(side, move.from()) == 0;
    if (!position.is_noisy(move) && !position.checks_directly(move) && !develops &&
        move.kind() != PackedMove::MoveKind::castling)
        return obscurity;
    return (obscurity - for_catching_the_eye) /
           (position.victim_of(move) == PieceKind::queen ? 16 : 2);
}

} // namespace

bool overlooks(const Handicap& handicap, const Position& position, PackedMove move) {
    // Even the weakest player sees a recapture.
    if (position.is_recapture(move))
        return false;
    constexpr std::uint64_t odds_of_seeing = 100UL * 100;
    const std::uint64_t odds_of_missing = handicap.oversight * obscurity_of(position, move);
    return mix_bits(static_cast<std::uint64_t>(handicap.seed) + move.bits()) %
               (odds_of_missing + odds_of_seeing) <
           odds_of_missing;
}

Value misjudgement_of(const Handicap& handicap, const Position& position) {
    const std::uint64_t luck = mix_bits(static_cast<std::uint64_t>(handicap.seed) ^ position.key());
    return static_cast<Value>(luck % (2 * handicap.misjudgement + 1)) - handicap.misjudgement;
}

} // namespace heatmate::engine
