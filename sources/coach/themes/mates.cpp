#include "coach/themes/tactical_move.hpp"
#include "rules/attacks.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <array>

namespace heatmate::coach {

namespace {

/// A board with a mated king.
struct MatingNet {
    const Board& board;
    Color loser = board.side_to_move();
    Square king = board.king_square(loser);
    const Piece& checker = *checkers_on(board).back();

    bool is_blocked(Square square) const {
        return board.at(square) != nullptr && board.at(square)->color() == loser;
    }
    bool is_by_heavy_piece() const { return checker.kind() >= PieceKind::rook; }
    bool is_beside_king() const { return distance(checker.square(), king) == 1; }

    /// The winner's piece of a kind that covers a square, or null.
    const Piece* cover_of(Square square, PieceKind kind) const {
        const PieceList covers = attackers_of(board, square, opposite(loser));
        const auto found = std::ranges::find(covers, kind, &Piece::kind);
        return found == covers.end() ? nullptr : *found;
    }
    /// The knight that guards a rook which mates from beside the king, or null.
    const Piece* knight_behind_rook() const {
        return checker.kind() == PieceKind::rook && is_beside_king()
                   ? cover_of(checker.square(), PieceKind::knight)
                   : nullptr;
    }
};

bool is_on_edge_file(Square square) {
    return square.file() == File::a || square.file() == File::h;
}

bool is_back_rank_mate(const MatingNet& net) {
    return net.king.seen_by(net.loser).rank() == Rank::first && net.is_by_heavy_piece() &&
           net.checker.square().rank() == net.king.rank() &&
           std::ranges::all_of(squares_around(net.king), [&net](Square square) {
               return square.rank() == net.king.rank() || net.is_blocked(square);
           });
}

bool is_smothered_mate(const MatingNet& net) {
    return net.checker.kind() == PieceKind::knight &&
           std::ranges::all_of(squares_around(net.king),
                               [&net](Square square) { return net.is_blocked(square); });
}

bool is_arabian_mate(const MatingNet& net) {
    const Piece* knight = net.knight_behind_rook();
    return squares_around(net.king).size() == 3 && knight != nullptr &&
           step_towards(net.king, knight->square());
}

bool is_anastasia_mate(const MatingNet& net) {
    const int inwards = net.king.file() == File::a ? 1 : -1;
    return is_on_edge_file(net.king) && net.is_by_heavy_piece() &&
           net.checker.square().file() == net.king.file() &&
           net.is_blocked(*net.king.shifted({inwards, 0})) &&
           net.board.holds(*net.king.shifted({3 * inwards, 0}),
                           {opposite(net.loser), PieceKind::knight});
}

bool is_hook_mate(const MatingNet& net) {
    const Piece* knight = net.knight_behind_rook();
    return knight != nullptr && distance(knight->square(), net.king) == 1 &&
           net.cover_of(knight->square(), PieceKind::pawn) != nullptr;
}

bool is_dovetail_mate(const MatingNet& net) {
    const Offset away = net.king - net.checker.square();
    return net.checker.kind() == PieceKind::queen && net.is_beside_king() && is_diagonal(away) &&
           squares_around(net.king).size() == all_steps.size() &&
           net.is_blocked(*net.king.shifted({away.files, 0})) &&
           net.is_blocked(*net.king.shifted({0, away.ranks}));
}

bool is_boden_mate(const MatingNet& net) {
    const PieceList bishops = pieces_of(net.board, {opposite(net.loser), PieceKind::bishop});
    return net.checker.kind() == PieceKind::bishop && bishops.size() == 2 &&
           (bishops[0]->square().file() < net.king.file()) !=
               (bishops[1]->square().file() < net.king.file()) &&
           std::ranges::all_of(squares_around(net.king), [&net](Square square) {
               return net.is_blocked(square) ||
                      net.cover_of(square, PieceKind::bishop) != nullptr ||
                      is_between(net.king, net.checker.square(), square);
           });
}

struct MatePattern {
    Theme theme;
    bool (*fits)(const MatingNet&);
};

constexpr std::array<MatePattern, 7> mate_patterns{{
    {Theme::back_rank_mate, is_back_rank_mate},
    {Theme::smothered_mate, is_smothered_mate},
    {Theme::arabian_mate, is_arabian_mate},
    {Theme::anastasia_mate, is_anastasia_mate},
    {Theme::hook_mate, is_hook_mate},
    {Theme::dovetail_mate, is_dovetail_mate},
    {Theme::boden_mate, is_boden_mate},
}};

/// The pieces, besides the checker, that cover the king's flight squares.
PieceList flight_guards_of(const MatingNet& net) {
    PieceList guards;
    for (const Square square : squares_around(net.king)) {
        const PieceList covers = attackers_of(net.board, square, opposite(net.loser));
        const auto is_counted = [&](const Piece* cover) {
            return cover == &net.checker || std::ranges::count(guards, cover) > 0;
        };
        if (!net.is_blocked(square) && !covers.empty() && std::ranges::none_of(covers, is_counted))
            guards.push_back(covers.front());
    }
    return guards;
}

} // namespace

std::optional<ThemeMatch> mate_in(const TacticalMove& tactic) {
    if (!is_checkmate(tactic.after))
        return std::nullopt;
    const MatingNet net{tactic.after};
    PieceList pieces = flight_guards_of(net);

    pieces.insert(pieces.begin(), {tactic.after.at(net.king), &net.checker});
    for (const MatePattern& pattern : mate_patterns)
        if (pattern.fits(net))
            return tactic.found(pattern.theme, pieces);
    return tactic.found(Theme::mate, pieces);
}

} // namespace heatmate::coach
