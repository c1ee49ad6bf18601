#include "engine/endings/tablebases.hpp"

#include "engine/board/move_generator.hpp"

#include <memory>

namespace heatmate::engine {

namespace {

Bitboard neighbours_of(Bitboard set) {
    const Bitboard row = set | beside(set);
    return beside(set) | ahead_of(row, Color::white) | ahead_of(row, Color::black);
}

template <typename Visitor>
void for_each_placing(PieceKind kind, const Visitor& visit) {
    const Bitboard places = kind == PieceKind::pawn
                                ? ~(squares_of(Rank::first) | squares_of(Rank::eighth))
                                : everywhere;
    for (const Square king : all_squares)
        for (const Square piece : places.without(king))
            visit(king, piece);
}

} // namespace

// All 64 places of the black king are handled at once, as a bitboard. Round n finds the positions
// that are won, and then those that are lost, in n moves.
Tablebase::Tablebase(PieceKind kind, const std::vector<const Tablebase*>& promotions)
    : kind_(kind), entries_(index_for(Color::black, "h8"_sq, "h8"_sq, "h8"_sq) + 1) {
    const auto won = std::make_unique<BareKingSets>();
    const auto lost = std::make_unique<BareKingSets>();
    for (int moves = 0, idle_rounds = 0; idle_rounds < 2; ++moves) {
        ++idle_rounds;
        for_each_placing(kind_, [&](Square king, Square piece) {
            const Bitboard bare_kings = newly_lost(king, piece, *won).without((*lost)[king][piece]);
            (*lost)[king][piece] |= bare_kings;
            record(Color::black, king, piece, bare_kings, moves);
        });
        for (const Tablebase* promoted : promotions)
            for (const Square king : all_squares)
                for (const Square goal : squares_of(Rank::eighth))
                    (*lost)[king][goal] |= promoted->lost_within(moves, king, goal);
        for_each_placing(kind_, [&](Square king, Square piece) {
            const Bitboard bare_kings = newly_won(king, piece, *lost).without((*won)[king][piece]);
            (*won)[king][piece] |= bare_kings;
            if (record(Color::white, king, piece, bare_kings, moves + 1))
                idle_rounds = 0;
        });
    }
}

std::optional<int> Tablebase::moves_to_mate(Color to_move, Square king, Square piece,
                                            Square bare_king) const {
    const int entry = entries_[index_for(to_move, king, piece, bare_king)];
    return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

Bitboard Tablebase::guarded(Square king, Square piece) const {
    return king_table[king] | (kind_ == PieceKind::pawn ? pawn_attacks(piece, Color::white)
                                                        : attacks_of(kind_, piece, king));
}

/// Black is lost where every move leads to a won position, unless it is stalemate.
Bitboard Tablebase::newly_lost(Square king, Square piece, const BareKingSets& won) const {
    const Bitboard attacked = guarded(king, piece);
    const Bitboard can_move = neighbours_of(~attacked);
    const Bitboard can_escape = neighbours_of(~(attacked | won[king][piece]));
    return (can_move | attacked).without(can_escape | around(king) | piece);
}

/// White wins where some move leads to a lost position.
Bitboard Tablebase::newly_won(Square king, Square piece, const BareKingSets& lost) const {
    Bitboard bare_kings;
    for (const Square to : king_table[king].without(piece))
        bare_kings |= lost[to][piece];
    if (kind_ != PieceKind::pawn) {
        for (const Square to : attacks_of(kind_, piece, king).without(king))
            bare_kings |= lost[king][to];
    } else if (const Square next = ahead_of(piece, Color::white).first(); next != king) {
        bare_kings |= lost[king][next];
        if (piece.rank() == Rank::second)
            bare_kings |= lost[king][ahead_of(next, Color::white).first()].without(next);
    }
    return bare_kings.without(guarded(king, piece) | king | piece);
}

Bitboard Tablebase::lost_within(int moves, Square king, Square piece) const {
    Bitboard bare_kings;
    for (const Square bare_king : all_squares)
        if (entries_[index_for(Color::black, king, piece, bare_king)] == moves + 1)
            bare_kings |= bare_king;
    return bare_kings;
}

bool Tablebase::record(Color to_move, Square king, Square piece, Bitboard bare_kings, int moves) {
    for (const Square bare_king : bare_kings)
        entries_[index_for(to_move, king, piece, bare_king)] = static_cast<std::uint8_t>(moves + 1);
    return bare_kings.any();
}

std::size_t Tablebase::index_for(Color to_move, Square king, Square piece, Square bare_king) {
    return ((index_of(to_move) * square_count + king.index()) * square_count + piece.index()) *
               square_count +
           bare_king.index();
}

const ThreePieceTablebases& ThreePieceTablebases::shared() {
    static const ThreePieceTablebases tables;
    return tables;
}

std::optional<int> ThreePieceTablebases::plies_to_mate(const Position& position) const {
    const Square piece = position.pieces().without(position.pieces(PieceKind::king)).first();
    const Color strong_side =
        position.pieces(Color::white).has(piece) ? Color::white : Color::black;
    const PieceKind kind = position.kind_on(piece);
    const Tablebase& table = kind == PieceKind::queen  ? queen_
                             : kind == PieceKind::rook ? rook_
                                                       : pawn_;
    const bool strong_side_moves = position.us() == strong_side;
    const auto moves = table.moves_to_mate(
        strong_side_moves ? Color::white : Color::black,
        position.king(strong_side).seen_by(strong_side), piece.seen_by(strong_side),
        position.king(opposite(strong_side)).seen_by(strong_side));
    return moves ? std::optional(2 * *moves - (strong_side_moves ? 1 : 0)) : std::nullopt;
}

void ThreePieceTablebases::complete(Position position, MoveList& line) const {
    const auto plies_at = [this](const Position& place) {
        return place.pieces().count() == 3 && !place.has_insufficient_material()
                   ? plies_to_mate(place)
                   : std::nullopt;
    };
    const auto first_move_that = [&](const auto& fits) {
        PackedMove found;
        for_each_move<MoveGenType::all>(position, [&](PackedMove move) {
            found = !found.exists() && fits(move) ? move : found;
        });
        return found;
    };
    for (const Move played : line)
        position = position.after(
            first_move_that([&](PackedMove move) { return move.unpacked() == played; }));
    for (int plies = plies_at(position).value_or(0); plies > 0; --plies) {
        const PackedMove best = first_move_that(
            [&](PackedMove move) { return plies_at(position.after(move)) == plies - 1; });
        line.push_back(best.unpacked());
        position = position.after(best);
    }
}

} // namespace heatmate::engine
