#include "engine/syzygy/position_index.hpp"

#include "engine/syzygy/byte_reader.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::engine::syzygy {

namespace {

constexpr int pawn_squares = 48;

/// The ways to choose `count` out of `all` things.
constexpr std::uint64_t choose(int all, int count) {
    std::int64_t ways = 1;
    for (int chosen = 0; chosen < count; ++chosen)
        ways = ways * (all - chosen) / (chosen + 1);
    return ways;
}

/// How many squares of a set come before `square`.
constexpr int place_in(Bitboard set, Square square) {
    return (set & Bitboard(Bitboard(square).bits() - 1)).count();
}

constexpr Bitboard long_diagonal(0x8040201008040201);
constexpr Bitboard below_diagonal(0x0080C0E0F0F8FCFE);
/// The six squares of the triangle a1-d1-d4 that are not on the diagonal.
constexpr Bitboard inner_triangle(0x0000000000080C0E);

/// The squares of a pawn by their right to lead, from 47 for a2 and 46 for h2 down to 0 for e7.
constexpr int precedence_of(Square pawn) {
    return pawn_squares - 1 - 12 * files_from_edge(pawn) - 2 * (index_of(pawn.rank()) - 1) -
           (pawn.file() > File::d ? 1 : 0);
}

/// The placements of `count` pawns whose leader is on `file`, and on a rank before `end`.
std::uint64_t pawn_placements(int count, File file, Rank end) {
    std::uint64_t placements = 0;
    for (int rank = index_of(Rank::second); rank < index_of(end); ++rank)
        placements += choose(precedence_of(Square(file, static_cast<Rank>(rank))), count - 1);
    return placements;
}

/// The number of each legal placement of two kings, with the first in the triangle a1-d1-d4.
constexpr auto king_pairs = [] {
    BySquare<BySquare<std::uint16_t>> numbers{};
    std::uint16_t next = 0;
    const auto number = [&](Bitboard firsts, Bitboard seconds) {
        for (const Square first : firsts)
            for (const Square second : seconds.without(around(first)))
                numbers[first][second] = next++;
    };
    number(inner_triangle, everywhere);
    number(long_diagonal & queenside_files, below_diagonal);
    number(long_diagonal & queenside_files, long_diagonal);
    return numbers;
}();
constexpr std::uint64_t king_pair_count = 462;

/// Three pieces have four runs of numbers, by how many of them in a row stand on the diagonal.
constexpr std::array<int, 4> trios_by_diagonal{6 * 63 * 62, 4 * 28 * 62, 4 * 7 * 28, 4 * 7 * 6};
constexpr std::uint64_t trio_count =
    trios_by_diagonal[0] + trios_by_diagonal[1] + trios_by_diagonal[2] + trios_by_diagonal[3];

std::uint64_t number_of_trio(std::span<const Square> trio) {
    int number = 0;
    int earlier_runs = 0;
    Bitboard taken;
    bool is_symmetric = true;
    for (const Square square : trio) {
        Bitboard choices = everywhere;
        if (is_symmetric && long_diagonal.has(square)) {
            earlier_runs += trios_by_diagonal[taken.count()];
            choices = long_diagonal;
        } else if (std::exchange(is_symmetric, false)) {
            choices = taken.none() ? inner_triangle : below_diagonal;
        }
        choices = choices.without(taken);
        number = number * choices.count() + place_in(choices, square);
        taken |= square;
    }
    return earlier_runs + number;
}

/// Mirrors all squares by flipping some bits of their indices.
void mirror(PieceSquares& squares, int bits) {
    for (Square& square : squares)
        square = Square(square.index() ^ bits);
}

constexpr int file_bits = 0b000111;
constexpr int rank_bits = 0b111000;

/// Mirrors the board so that the leading pawn is on the queenside, and numbers the leading pawns.
std::uint64_t place_leading_pawns(PieceSquares& squares, int count) {
    const std::span pawns = std::span(squares).first(count);
    if (std::ranges::max(pawns, {}, precedence_of).file() > File::d)
        mirror(squares, file_bits);
    Bitboard precedences;
    for (const Square pawn : pawns)
        precedences |= Square(precedence_of(pawn));
    const Square leader = std::ranges::max(pawns, {}, precedence_of);
    std::uint64_t number = pawn_placements(count, leader.file(), leader.rank());
    for (int chosen = 0; const Square precedence : precedences.without(precedences.last()))
        number += choose(precedence.index(), ++chosen);
    return number;
}

/// Mirrors the board so that the first piece is in the triangle a1-d1-d4, and the first leading
/// piece off the diagonal is below it. Then it numbers the leading pieces.
std::uint64_t place_leading_pieces(PieceSquares& squares, int count) {
    mirror(squares, (squares[0].file() > File::d ? file_bits : 0) |
                        (squares[0].rank() > Rank::fourth ? rank_bits : 0));
    const std::span leaders = std::span(squares).first(count);
    const auto off =
        std::ranges::find_if(leaders, [](Square square) { return !long_diagonal.has(square); });
    if (off != leaders.end() && !below_diagonal.has(*off))
        for (Square& square : squares)
            square = Square(board_size * index_of(square.file()) + index_of(square.rank()));
    return count == 2 ? king_pairs[squares[0]][squares[1]] : number_of_trio(leaders);
}

} // namespace

File leading_file_of(Bitboard leading_pawns) {
    int nearest = index_of(File::d);
    for (const Square pawn : leading_pawns)
        nearest = std::min(nearest, files_from_edge(pawn));
    return static_cast<File>(nearest);
}

PositionIndex::PositionIndex(std::vector<ColoredPiece> pieces, DigitOrder order, File leading_file)
    : pieces_(std::move(pieces)) {
    form_groups(leading_file);
    const int count = static_cast<int>(groups_.size());
    const bool both_have_pawns = has_pawns() && pieces_[groups_[1].first].kind == PieceKind::pawn;
    expect(order.leading < count &&
           (!both_have_pawns || (order.other_pawns < count && order.other_pawns != order.leading)));
    for (int digit = 0, next = both_have_pawns ? 2 : 1; digit < count; ++digit) {
        Group& group = groups_[digit == order.leading                          ? 0
                               : both_have_pawns && digit == order.other_pawns ? 1
                                                                               : next++];
        group.weight = size_;
        size_ *= group.placements;
    }
}

void PositionIndex::form_groups(File leading_file) {
    const auto count_of = [this](ColoredPiece piece) {
        return static_cast<int>(std::ranges::count(pieces_, piece));
    };
    const auto is_single = [&](ColoredPiece piece) { return count_of(piece) == 1; };
    const int leaders = has_pawns()                                      ? count_of(pieces_.front())
                        : std::ranges::count_if(pieces_, is_single) >= 3 ? 3
                                                                         : 2;
    groups_ = {{0, leaders,
                has_pawns()    ? pawn_placements(leaders, leading_file, Rank::eighth)
                : leaders == 3 ? trio_count
                               : king_pair_count}};
    for (const ColoredPiece piece : std::span(pieces_).first(leaders))
        expect(has_pawns() ? piece == pieces_.front()
                           : is_single(piece) && piece.kind != PieceKind::pawn);
    for (int first = leaders; first < std::ssize(pieces_); first += groups_.back().size) {
        const ColoredPiece piece = pieces_[first];
        const int size = count_of(piece);
        const bool is_pawn = piece.kind == PieceKind::pawn;
        expect(std::count(pieces_.begin(), pieces_.begin() + first, piece) == 0 &&
               (!is_pawn || (has_pawns() && first == leaders)));
        groups_.push_back(
            {first, size, choose((is_pawn ? pawn_squares : square_count) - first, size)});
    }
}

std::uint64_t PositionIndex::number_of(PieceSquares squares) const {
    const Group& leading = groups_.front();
    std::uint64_t number =
        leading.weight * (has_pawns() ? place_leading_pawns(squares, leading.size)
                                      : place_leading_pieces(squares, leading.size));
    const auto squares_of_group = [&squares](const Group& group) {
        Bitboard set;
        for (const Square square : std::span(squares).subspan(group.first, group.size))
            set |= square;
        return set;
    };
    Bitboard free = ~squares_of_group(leading);
    for (const Group& group : std::span(groups_).subspan(1)) {
        const Bitboard choices = pieces_[group.first].kind == PieceKind::pawn
                                     ? free.without(squares_of(Rank::first))
                                     : free;
        const Bitboard members = squares_of_group(group);
        // The combinatorial number system gives each set of places a number of its own.
        for (int chosen = 0; const Square square : members)
            number += group.weight * choose(place_in(choices, square), ++chosen);
        free ^= members;
    }
    return number;
}

} // namespace heatmate::engine::syzygy
