#include "engine/endings/mate_table.hpp"

#include "engine/board/attacks.hpp"

#include <utility>

namespace heatmate::engine {

namespace {

Bitboard neighbours_of(Bitboard set) {
    const Bitboard row = set | beside(set);
    return beside(set) | ahead_of(row, Color::white) | ahead_of(row, Color::black);
}

/// Of two squares side by side only one is dark, so half its index tells where the bishop is.
std::size_t slot_of(MateTable::Placing white) {
    const int bishop = white.bishop.any() ? white.bishop.first().index() / 2 : 0;
    return (bishop * square_count + white.king.index()) * square_count + white.piece.index();
}

} // namespace

MateTable::MateTable(PieceKind kind, Helper helper, std::vector<const MateTable*> promotions)
    : kind_(kind), helper_(helper), promotions_(std::move(promotions)) {
    const std::size_t slots =
        slot_of({"h8"_sq, "h8"_sq, helper == Helper::bishop ? "h8"_sq : Bitboard()}) + 1;
    for (const Color to_move : both_colors) {
        solved_[to_move].resize(slots);
        entries_[to_move].resize(slots);
    }
}

template <typename Visitor>
void MateTable::for_each_placing(const Visitor& visit) const {
    const Bitboard places = kind_ == PieceKind::pawn
                                ? ~(squares_of(Rank::first) | squares_of(Rank::eighth))
                                : everywhere;
    const auto place_others = [&](Bitboard bishop) {
        for (const Square king : ~bishop)
            for (const Square piece : places.without(bishop | king))
                visit(Placing{king, piece, bishop});
    };
    if (helper_ == Helper::none)
        return place_others({});
    for (const Square bishop : squares_of_shade(Color::black))
        place_others(bishop);
}

// All 64 places of the black king are handled at once, as a bitboard. Round n finds the positions
// in which Black is lost in n moves, and then those from which White reaches them.
void MateTable::add_round() {
    for_each_placing(
        [this](Placing white) { record(Color::black, white, newly_lost(white), round_); });
    for (const MateTable* promoted : promotions_)
        for (const Square king : all_squares)
            for (const Square goal : squares_of(Rank::eighth))
                for (const Square bare_king : all_squares)
                    if (promoted->moves_to_mate(Color::black, {king, goal}, bare_king) == round_)
                        solved_[Color::black][slot_of({king, goal})] |= bare_king;
    ++round_;
    ++idle_rounds_;
    for_each_placing(
        [this](Placing white) { record(Color::white, white, newly_won(white), round_); });
    if (is_complete()) {
        solved_ = {};
        promotions_.clear();
    }
}

std::optional<int> MateTable::moves_to_mate(Color to_move, Placing white, Square bare_king) const {
    const int entry = entries_[to_move][slot_of(white)][bare_king];
    return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

Bitboard MateTable::guarded(Placing white) const {
    const auto [king, piece, bishop] = white;
    return king_table[king] |
           (kind_ == PieceKind::pawn ? pawn_attacks(piece, Color::white)
                                     : attacks_of(kind_, piece, bishop | king)) |
           (bishop.any() ? bishop_attacks(bishop.first(), Bitboard(king) | piece) : Bitboard());
}

/// Black is lost where every move leads to a won position, unless it is stalemate.
Bitboard MateTable::newly_lost(Placing white) const {
    const Bitboard attacked = guarded(white);
    const Bitboard can_move = neighbours_of(~attacked);
    const Bitboard can_escape = neighbours_of(~(attacked | solved_[Color::white][slot_of(white)]));
    return (can_move | attacked)
        .without(can_escape | around(white.king) | white.piece | white.bishop);
}

/// White wins where some move leads to a lost position.
Bitboard MateTable::newly_won(Placing white) const {
    const auto [king, piece, bishop] = white;
    const Bitboard occupied = bishop | king | piece;
    const auto lost = [this](Placing after) { return solved_[Color::black][slot_of(after)]; };
    Bitboard bare_kings;
    for (const Square to : king_table[king].without(occupied))
        bare_kings |= lost({to, piece, bishop});
    for (const Square from : bishop)
        for (const Square to : bishop_attacks(from, occupied).without(occupied))
            bare_kings |= lost({king, piece, to});
    if (kind_ != PieceKind::pawn) {
        for (const Square to : attacks_of(kind_, piece, occupied).without(occupied))
            bare_kings |= lost({king, to, bishop});
    } else if (const Square next = ahead_of(piece, Color::white).first(); next != king) {
        bare_kings |= lost({king, next});
        if (piece.rank() == Rank::second)
            bare_kings |= lost({king, ahead_of(next, Color::white).first()}).without(next);
    }
    return bare_kings.without(guarded(white) | occupied);
}

void MateTable::record(Color to_move, Placing white, Bitboard bare_kings, int moves) {
    Bitboard& solved = solved_[to_move][slot_of(white)];
    for (const Square bare_king : bare_kings.without(solved)) {
        entries_[to_move][slot_of(white)][bare_king] = static_cast<std::uint8_t>(moves + 1);
        idle_rounds_ = 0;
    }
    solved |= bare_kings;
}

} // namespace heatmate::engine
