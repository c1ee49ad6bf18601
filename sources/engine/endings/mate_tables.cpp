#include "engine/endings/mate_tables.hpp"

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
        for (const Square man : places.without(king))
            visit(king, man);
}

} // namespace

// All 64 places of the black king are handled at once, as a bitboard. Round n finds the positions
// that are won, and then those that are lost, in n moves.
MateTable::MateTable(PieceKind kind, const std::vector<const MateTable*>& promotions)
    : kind_(kind), entries_(index_for(Color::black, "h8"_sq, "h8"_sq, "h8"_sq) + 1) {
    const auto won = std::make_unique<PreySets>();
    const auto lost = std::make_unique<PreySets>();
    for (int moves = 0, idle_rounds = 0; idle_rounds < 2; ++moves) {
        ++idle_rounds;
        for_each_placing(kind_, [&](Square king, Square man) {
            const Bitboard preys = newly_lost(king, man, *won).without((*lost)[king][man]);
            (*lost)[king][man] |= preys;
            record(Color::black, king, man, preys, moves);
        });
        for (const MateTable* promoted : promotions)
            for (const Square king : all_squares)
                for (const Square goal : squares_of(Rank::eighth))
                    (*lost)[king][goal] |= promoted->lost_within(moves, king, goal);
        for_each_placing(kind_, [&](Square king, Square man) {
            const Bitboard preys = newly_won(king, man, *lost).without((*won)[king][man]);
            (*won)[king][man] |= preys;
            if (record(Color::white, king, man, preys, moves + 1))
                idle_rounds = 0;
        });
    }
}

std::optional<int> MateTable::moves_to_mate(Color to_move, Square king, Square man,
                                            Square prey) const {
    const int entry = entries_[index_for(to_move, king, man, prey)];
    return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

Bitboard MateTable::guarded(Square king, Square man) const {
    return king_table[king] | (kind_ == PieceKind::pawn ? pawn_attacks(man, Color::white)
                                                        : attacks_of(kind_, man, king));
}

/// Black is lost where every move leads to a won position, unless it is stalemate.
Bitboard MateTable::newly_lost(Square king, Square man, const PreySets& won) const {
    const Bitboard attacked = guarded(king, man);
    const Bitboard can_move = neighbours_of(~attacked);
    const Bitboard can_escape = neighbours_of(~(attacked | won[king][man]));
    return (can_move | attacked).without(can_escape | around(king) | man);
}

/// White wins where some move leads to a lost position.
Bitboard MateTable::newly_won(Square king, Square man, const PreySets& lost) const {
    Bitboard preys;
    for (const Square to : king_table[king].without(man))
        preys |= lost[to][man];
    if (kind_ != PieceKind::pawn) {
        for (const Square to : attacks_of(kind_, man, king).without(king))
            preys |= lost[king][to];
    } else if (const Square next = ahead_of(man, Color::white).first(); next != king) {
        preys |= lost[king][next];
        if (man.rank() == Rank::second)
            preys |= lost[king][ahead_of(next, Color::white).first()].without(next);
    }
    return preys.without(guarded(king, man) | king | man);
}

Bitboard MateTable::lost_within(int moves, Square king, Square man) const {
    Bitboard preys;
    for (const Square prey : all_squares)
        if (entries_[index_for(Color::black, king, man, prey)] == moves + 1)
            preys |= prey;
    return preys;
}

bool MateTable::record(Color to_move, Square king, Square man, Bitboard preys, int moves) {
    for (const Square prey : preys)
        entries_[index_for(to_move, king, man, prey)] = static_cast<std::uint8_t>(moves + 1);
    return preys.any();
}

std::size_t MateTable::index_for(Color to_move, Square king, Square man, Square prey) {
    return ((index_of(to_move) * square_count + king.index()) * square_count + man.index()) *
               square_count +
           prey.index();
}

const MateTables& MateTables::shared() {
    static const MateTables tables;
    return tables;
}

std::optional<int> MateTables::plies_to_mate(const Position& position) const {
    const Square man = position.men().without(position.men(PieceKind::king)).first();
    const Color hunter = position.men(Color::white).has(man) ? Color::white : Color::black;
    const PieceKind kind = position.kind_on(man);
    const MateTable& table = kind == PieceKind::queen  ? queen_
                             : kind == PieceKind::rook ? rook_
                                                       : pawn_;
    const bool hunter_moves = position.us() == hunter;
    const auto moves = table.moves_to_mate(
        hunter_moves ? Color::white : Color::black, position.king(hunter).seen_by(hunter),
        man.seen_by(hunter), position.king(opposite(hunter)).seen_by(hunter));
    return moves ? std::optional(2 * *moves - (hunter_moves ? 1 : 0)) : std::nullopt;
}

void MateTables::complete(Position position, MoveList& line) const {
    const auto plies_at = [this](const Position& place) {
        return place.men().count() == 3 && !place.is_dead() ? plies_to_mate(place) : std::nullopt;
    };
    const auto first_move_that = [&](const auto& fits) {
        PackedMove found;
        for_each_move<Scope::all>(position, [&](PackedMove move) {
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
