#include "engine/endings/knowledge.hpp"

#include "engine/board/exchange.hpp"

#include <algorithm>
#include <cstdlib>

namespace heatmate::engine {

namespace {

namespace mop_up {
constexpr int won = 1200;
constexpr int per_step_to_edge = 20;
constexpr int per_step_to_corner = 60;
constexpr int per_step_closer = 12;
constexpr int per_pawn_rank = 10;
} // namespace mop_up

/// Endgame scale factors, out of `full_scale`.
namespace scales {
constexpr int slight = 12;
constexpr int small = 32;
constexpr int opposite_bishops = 44;
constexpr int per_passer = 14;
constexpr int opposite_bishops_and_a_piece = 100;
constexpr int without_pawns = 84;
constexpr int per_pawn = 12;
constexpr int lost_on_one_wing = 16;
} // namespace scales

int piece_points(const Position& position, Color side) {
    int points = 0;
    for (const PieceKind kind : piece_kinds)
        points += points_of(kind) * position.pieces(side, kind).count();
    return points;
}

bool can_force_mate(const Position& position, Color side) {
    const Bitboard bishops = position.pieces(side, PieceKind::bishop);
    return position.pieces(side).intersects(position.straight_sliders()) ||
           (bishops.any() && position.pieces(side, PieceKind::knight).any()) ||
           (bishops.intersects(squares_of_shade(Color::white)) &&
            bishops.intersects(squares_of_shade(Color::black)));
}

/// Rook's pawns cannot drive a king from their corner unless a bishop covers it.
bool is_wrong_corner(const Position& position, Color leader) {
    const Bitboard pawns = position.pieces(leader, PieceKind::pawn);
    const Square corner = Square(pawns.first().file(), Rank::eighth).seen_by(leader);
    const Bitboard wrong_bishops =
        position.pieces(leader, PieceKind::bishop).without(squares_of_shade(corner.shade()));
    return position.minors_and_majors(leader) == wrong_bishops && files_from_edge(corner) == 0 &&
           pawns.without(squares_of(corner.file())).none() &&
           distance(position.king(opposite(leader)), corner) <= 1;
}

int scale_without_pawns(const Position& position, Color leader) {
    const int ours = piece_points(position, leader);
    const int theirs = piece_points(position, opposite(leader));
    if (!can_force_mate(position, leader) && position.minors_and_majors(leader).count() <= 2)
        return position.minors_and_majors(leader).several() &&
                       position.pieces(PieceKind::pawn).any()
                   ? scales::slight
                   : 0;
    if (ours - theirs <= points_of(PieceKind::bishop))
        return theirs <= points_of(PieceKind::bishop) ? scales::slight : scales::small;
    return full_scale;
}

bool has_opposite_bishops(const Position& position) {
    const Bitboard bishops = position.pieces(PieceKind::bishop);
    return bishops.count() == 2 && (bishops & position.pieces(Color::white)).count() == 1 &&
           (bishops & squares_of_shade(Color::white)).count() == 1;
}

/// The NNUE has seen few huge leads, and the engine that labelled its data hardly tells them apart.
/// So material beyond a lead of four pawns is added, in full once the NNUE too is sure of the win.
int bonus_for_huge_lead(const Position& position, Color leader, int value) {
    constexpr int points_left_to_network = 4;
    constexpr int doubtful_value = 150;
    constexpr int sure_value = 450;
    if (value <= doubtful_value)
        return 0;
    const auto points = [&](Color side) {
        return piece_points(position, side) + position.pieces(side, PieceKind::pawn).count();
    };
    const int surplus =
        std::max(points(leader) - points(opposite(leader)) - points_left_to_network, 0);
    return exchange_values[PieceKind::pawn] * surplus *
           (std::min(value, sure_value) - doubtful_value) / (sure_value - doubtful_value);
}

} // namespace

std::optional<Color> mating_side_in(const Position& position) {
    for (const Color side : both_colors)
        if (!position.pieces(opposite(side)).several() && can_force_mate(position, side))
            return side;
    return std::nullopt;
}

int mop_up_value(const Position& position, Color strong_side) {
    const Square bare_king = position.king(opposite(strong_side));
    const Offset gap = bare_king - position.king(strong_side);
    int value = mop_up::won +
                exchange_values[PieceKind::pawn] * piece_points(position, strong_side) +
                mop_up::per_step_to_edge * distance_from_centre(bare_king) -
                mop_up::per_step_closer * (std::abs(gap.files) + std::abs(gap.ranks));
    for (const Square pawn : position.pieces(PieceKind::pawn))
        value +=
            exchange_values[PieceKind::pawn] + mop_up::per_pawn_rank * rank_from(strong_side, pawn);
    const Bitboard bishops = position.pieces(PieceKind::bishop);
    if (position.straight_sliders().none() && bishops.count() == 1) {
        // Bishop and knight mate only in a corner of the bishop's shade: far from the other
        // diagonal.
        const Square seen = bare_king.seen_by(opposite(bishops.first().shade()));
        value += mop_up::per_step_to_corner *
                 std::abs(index_of(seen.file()) + index_of(seen.rank()) - (board_size - 1));
    }
    return value;
}

int endgame_scale(const Position& position, Color leader) {
    const Bitboard pawns = position.pieces(leader, PieceKind::pawn);
    if (pawns.none())
        return scale_without_pawns(position, leader);
    const int pieces =
        (position.minors_and_majors(leader) | position.minors_and_majors(opposite(leader))).count();
    if (pieces > 4)
        return full_scale;
    if (is_wrong_corner(position, leader))
        return 0;
    int scale = scales::without_pawns + scales::per_pawn * pawns.count();
    if (!pawns.intersects(queenside_files) || !pawns.intersects(~queenside_files))
        scale -= scales::lost_on_one_wing;
    if (has_opposite_bishops(position) && pieces == 2)
        scale =
            scales::opposite_bishops + scales::per_passer * passers_of(position, leader).count();
    else if (has_opposite_bishops(position) &&
             position.minors_and_majors(leader).count() * 2 == pieces)
        scale = scale * scales::opposite_bishops_and_a_piece / full_scale;
    return std::min(scale, full_scale);
}

int with_endgame_knowledge(const Position& position, int value) {
    if (const auto strong_side = mating_side_in(position))
        return strong_side == position.us() ? mop_up_value(position, *strong_side)
                                            : -mop_up_value(position, *strong_side);
    const Color leader = value > 0 ? position.us() : position.them();
    if (endgame_scale(position, leader) == 0)
        return 0;
    const int bonus = bonus_for_huge_lead(position, leader, std::abs(value));
    return value > 0 ? value + bonus : value - bonus;
}

} // namespace heatmate::engine
