#include "engine/endings/knowledge.hpp"

#include "engine/board/exchange.hpp"

#include <algorithm>
#include <cstdlib>

namespace heatmate::engine {

namespace {

namespace hunt {
constexpr int won = 1200;
constexpr int per_step_to_edge = 20;
constexpr int per_step_to_corner = 60;
constexpr int per_step_closer = 12;
constexpr int per_pawn_rank = 10;
} // namespace hunt

/// Out of `full_scale`.
namespace chances {
constexpr int slight = 12;
constexpr int small = 32;
constexpr int opposite_bishops = 44;
constexpr int per_passer = 14;
constexpr int opposite_bishops_and_a_piece = 100;
constexpr int without_pawns = 84;
constexpr int per_pawn = 12;
constexpr int lost_on_one_wing = 16;
} // namespace chances

int piece_points(const Position& position, Color side) {
    int points = 0;
    for (const PieceKind kind : piece_kinds)
        points += points_of(kind) * position.men(side, kind).count();
    return points;
}

bool can_force_mate(const Position& position, Color side) {
    const Bitboard bishops = position.men(side, PieceKind::bishop);
    return position.men(side).meets(position.straight_sliders()) ||
           (bishops.any() && position.men(side, PieceKind::knight).any()) ||
           (bishops.meets(squares_of_shade(Color::white)) &&
            bishops.meets(squares_of_shade(Color::black)));
}

/// Rook's pawns cannot drive a king from their corner unless a bishop covers it.
bool is_wrong_corner(const Position& position, Color leader) {
    const Bitboard pawns = position.men(leader, PieceKind::pawn);
    const Square corner = Square(pawns.first().file(), Rank::eighth).seen_by(leader);
    const Bitboard wrong_bishops =
        position.men(leader, PieceKind::bishop).without(squares_of_shade(corner.shade()));
    return position.pieces(leader) == wrong_bishops && files_from_edge(corner) == 0 &&
           pawns.without(squares_of(corner.file())).none() &&
           distance(position.king(opposite(leader)), corner) <= 1;
}

int chances_without_pawns(const Position& position, Color leader) {
    const int ours = piece_points(position, leader);
    const int theirs = piece_points(position, opposite(leader));
    if (!can_force_mate(position, leader) && position.pieces(leader).count() <= 2)
        return position.pieces(leader).several() && position.men(PieceKind::pawn).any()
                   ? chances::slight
                   : 0;
    if (ours - theirs <= points_of(PieceKind::bishop))
        return theirs <= points_of(PieceKind::bishop) ? chances::slight : chances::small;
    return full_scale;
}

bool has_opposite_bishops(const Position& position) {
    const Bitboard bishops = position.men(PieceKind::bishop);
    return bishops.count() == 2 && (bishops & position.men(Color::white)).count() == 1 &&
           (bishops & squares_of_shade(Color::white)).count() == 1;
}

/// The network has seen few huge leads, and its teacher hardly tells them apart. So the men beyond
/// four pawns' worth are counted, in full once the network too is sure of the win.
int bonus_for_huge_lead(const Position& position, Color leader, int value) {
    constexpr int points_left_to_network = 4;
    constexpr int doubtful_value = 150;
    constexpr int sure_value = 450;
    if (value <= doubtful_value)
        return 0;
    const auto points = [&](Color side) {
        return piece_points(position, side) + position.men(side, PieceKind::pawn).count();
    };
    const int surplus =
        std::max(points(leader) - points(opposite(leader)) - points_left_to_network, 0);
    return exchange_values[PieceKind::pawn] * surplus *
           (std::min(value, sure_value) - doubtful_value) / (sure_value - doubtful_value);
}

} // namespace

std::optional<Color> hunter_in(const Position& position) {
    for (const Color side : both_colors)
        if (!position.men(opposite(side)).several() && can_force_mate(position, side))
            return side;
    return std::nullopt;
}

int hunt_value(const Position& position, Color hunter) {
    const Square prey = position.king(opposite(hunter));
    const Offset gap = prey - position.king(hunter);
    int value = hunt::won + exchange_values[PieceKind::pawn] * piece_points(position, hunter) +
                hunt::per_step_to_edge * distance_from_centre(prey) -
                hunt::per_step_closer * (std::abs(gap.files) + std::abs(gap.ranks));
    for (const Square pawn : position.men(PieceKind::pawn))
        value += exchange_values[PieceKind::pawn] + hunt::per_pawn_rank * rank_from(hunter, pawn);
    const Bitboard bishops = position.men(PieceKind::bishop);
    if (position.straight_sliders().none() && bishops.count() == 1) {
        // Bishop and knight mate only in a corner of the bishop's shade: far from the other
        // diagonal.
        const Square seen = prey.seen_by(opposite(bishops.first().shade()));
        value += hunt::per_step_to_corner *
                 std::abs(index_of(seen.file()) + index_of(seen.rank()) - (board_size - 1));
    }
    return value;
}

int winning_chances(const Position& position, Color leader) {
    const Bitboard pawns = position.men(leader, PieceKind::pawn);
    if (pawns.none())
        return chances_without_pawns(position, leader);
    const int pieces = (position.pieces(leader) | position.pieces(opposite(leader))).count();
    if (pieces > 4)
        return full_scale;
    if (is_wrong_corner(position, leader))
        return 0;
    int scale = chances::without_pawns + chances::per_pawn * pawns.count();
    if (!pawns.meets(queenside_files) || !pawns.meets(~queenside_files))
        scale -= chances::lost_on_one_wing;
    if (has_opposite_bishops(position) && pieces == 2)
        scale =
            chances::opposite_bishops + chances::per_passer * passers_of(position, leader).count();
    else if (has_opposite_bishops(position) && position.pieces(leader).count() * 2 == pieces)
        scale = scale * chances::opposite_bishops_and_a_piece / full_scale;
    return std::min(scale, full_scale);
}

int with_knowledge(const Position& position, int value) {
    if (const auto hunter = hunter_in(position))
        return hunter == position.us() ? hunt_value(position, *hunter)
                                       : -hunt_value(position, *hunter);
    const Color leader = value > 0 ? position.us() : position.them();
    if (winning_chances(position, leader) == 0)
        return 0;
    const int bonus = bonus_for_huge_lead(position, leader, std::abs(value));
    return value > 0 ? value + bonus : value - bonus;
}

} // namespace heatmate::engine
