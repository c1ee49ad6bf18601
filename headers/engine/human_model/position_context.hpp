#pragma once

#include "engine/board/position.hpp"
#include "engine/human_model/input_features.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::engine::human_model {

/// A recent move of the game, with the kind of piece that moved and the kind that it captured.
struct RecentGameMove {
    PackedMove move;
    PieceKind mover;
    int victim = no_piece;
};

/// The four shallow-search scores by which the moves are ranked, shallowest first.
inline constexpr std::array rankings{&ShallowScores::static_eval, &ShallowScores::after_captures,
                                     &ShallowScores::after_reply, &ShallowScores::in_depth};

/// The data from which the human move model's input features are computed: the position, the last
/// moves, and the shallow-search scores of all legal moves.
struct HumanModelContext {
    HumanModelContext(const GameLine& game, std::span<const ShallowScores> all_scores);

    int seen(Square square) const { return square.seen_by(position.us()).index(); }
    int piece_on(Square square) const {
        return index_of(position.kind_on(square)) +
               (position.pieces(position.us()).has(square) ? 0 : kinds);
    }

    Position position;
    /// The last two moves of the game: the opponent's, and then that of the side to move.
    std::array<std::optional<RecentGameMove>, 2> last;
    /// The Zobrist keys of the earlier positions that can still be repeated.
    std::vector<Key> earlier;
    std::span<const ShallowScores> shallow_scores;
    ShallowScores passing;
    /// For each of the four rankings, the scores of all legal moves, best first.
    std::array<std::vector<int>, rankings.size()> scores;

    int best_after_captures() const { return scores[1].front(); }
    int best_after_reply() const { return scores[2].front(); }
    /// The pieces of the side to move that the opponent can capture with gain.
    Bitboard endangered;
};

/// The kind of the least valuable of the given pieces, or `no_piece` if there are none.
int cheapest_kind(const Position& position, Bitboard pieces);

/// A side's pieces that are attacked by a less valuable piece, or attacked and undefended.
Bitboard endangered_pieces(const Position& position, Color side);

void describe_position(const HumanModelContext& context, InputFeatures& features);
void describe_move(const HumanModelContext& context, PackedMove move, const ShallowScores& shallow,
                   InputFeatures& features);

} // namespace heatmate::engine::human_model
