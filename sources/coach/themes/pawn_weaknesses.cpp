#include "coach/themes/weaknesses.hpp"
#include "rules/attacks.hpp"

#include <algorithm>
#include <cstdlib>

namespace heatmate::coach {

namespace {

int steps_to_promote(const Piece& pawn) {
    const Rank rank = pawn.square().seen_by(pawn.color()).rank();
    return index_of(Rank::eighth) - index_of(std::max(rank, Rank::third));
}

bool has_pawn_at_distance(const Board& board, const Piece& pawn, int files_apart) {
    return std::ranges::any_of(pieces_of(board, pawn.man()), [&](const Piece* other) {
        return other != &pawn && std::abs((other->square() - pawn.square()).files) == files_apart;
    });
}

PieceList doubled_pawns(const Board& board, Color side) {
    PieceList pawns = pieces_of(board, {side, PieceKind::pawn});
    std::erase_if(pawns, [&](const Piece* pawn) { return !has_pawn_at_distance(board, *pawn, 0); });
    return pawns;
}

/// A passed pawn is no weakness for being alone.
PieceList isolated_pawns(const Board& board, Color side) {
    PieceList pawns = pieces_of(board, {side, PieceKind::pawn});
    std::erase_if(pawns, [&](const Piece* pawn) {
        return has_pawn_at_distance(board, *pawn, 1) || is_passed(board, *pawn);
    });
    return pawns;
}

/// If `pawns` outnumber `others`, the first of them on a file where `others` has none.
const Piece* new_among(const PieceList& pawns, const PieceList& others) {
    const auto file_of = [](const Piece* pawn) { return pawn->square().file(); };
    for (const Piece* pawn : pawns)
        if (pawns.size() > others.size() && std::ranges::count(others, file_of(pawn), file_of) == 0)
            return pawn;
    return nullptr;
}

/// The passed pawn that is nearest to promotion, or null.
const Piece* best_passer(const Board& board, Color side) {
    const Piece* best = nullptr;
    for (const Piece* pawn : pieces_of(board, {side, PieceKind::pawn}))
        if (is_passed(board, *pawn) &&
            (best == nullptr || steps_to_promote(*pawn) < steps_to_promote(*best)))
            best = pawn;
    return best;
}

/// An enemy passed pawn with a free path that `side`, having only pawns, cannot catch; or null.
const Piece* runaway_from(const Board& board, Color side) {
    const int head_start = board.side_to_move() == side ? 1 : 0;
    for (const Piece* pawn : pieces_of(board, {opposite(side), PieceKind::pawn})) {
        const Square goal = Square(pawn->square().file(), Rank::first).seen_by(side);
        if (has_only_pawns(board, side) && is_passed(board, *pawn) &&
            first_piece_along(board, pawn->square(), forward(pawn->color())) == nullptr &&
            distance(board.king_square(side), goal) - head_start > steps_to_promote(*pawn))
            return pawn;
    }
    return nullptr;
}

} // namespace

bool is_passed(const Board& board, const Piece& pawn) {
    return std::ranges::none_of(
        pieces_of(board, {opposite(pawn.color()), PieceKind::pawn}), [&pawn](const Piece* enemy) {
            const auto [files, ranks] =
                enemy->square().seen_by(pawn.color()) - pawn.square().seen_by(pawn.color());
            return ranks > 0 && std::abs(files) <= 1;
        });
}

bool has_only_pawns(const Board& board, Color side) {
    return board.pieces_in_play(side).size() ==
           pieces_of(board, {side, PieceKind::pawn}).size() + 1;
}

bool is_pawn_ending(const Board& board) {
    return has_only_pawns(board, Color::white) && has_only_pawns(board, Color::black);
}

bool is_opposition(const Board& board) {
    const auto [files, ranks] = board.king_square(Color::white) - board.king_square(Color::black);
    return is_pawn_ending(board) && (files == 0 || ranks == 0) && std::abs(files + ranks) == 2;
}

std::optional<PositionalWeakness> weak_pawns(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    if (const Piece* pawn = new_among(doubled_pawns(worse, side), doubled_pawns(better, side)))
        return PositionalWeakness{name_of(side) + " has doubled pawns on the " +
                                      letter_of(pawn->square().file()) + "-file",
                                  {pawn}};
    if (const Piece* pawn = new_among(isolated_pawns(worse, side), isolated_pawns(better, side)))
        return PositionalWeakness{name_of(side) + "'s pawn on " + name_of(pawn->square()) +
                                      " is isolated, with no pawn that could guard it",
                                  {pawn}};
    return std::nullopt;
}

std::optional<PositionalWeakness> enemy_passer(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    const Piece* pawn = best_passer(worse, opposite(side));
    const Piece* other = best_passer(better, opposite(side));
    if (pawn == nullptr ||
        (other != nullptr && steps_to_promote(*other) <= steps_to_promote(*pawn)))
        return std::nullopt;
    return PositionalWeakness{name_of(opposite(side)) + " has a pawn on " +
                                  name_of(pawn->square()) + " that no pawn can stop",
                              {pawn}};
}

std::optional<PositionalWeakness> runaway_pawn(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    const Piece* pawn = runaway_from(worse, side);
    if (pawn == nullptr || runaway_from(better, side) != nullptr)
        return std::nullopt;
    return PositionalWeakness{name_of(side) + "'s king is outside the square of " +
                                  describe(*pawn) + ", too far to catch it",
                              {pawn, worse.at(worse.king_square(side))}};
}

std::optional<PositionalWeakness> lost_opposition(const PositionsToCompare& positions) {
    const auto& [worse, better, side] = positions;
    const Piece& enemy = *worse.at(worse.king_square(opposite(side)));
    if (worse.side_to_move() != side || !is_opposition(worse) || is_opposition(better) ||
        last_victim(worse) != nullptr)
        return std::nullopt;
    return PositionalWeakness{"the kings face each other with " + name_of(side) +
                                  " to move, who must give way",
                              {&enemy, worse.at(worse.king_square(side))}};
}

} // namespace heatmate::coach
