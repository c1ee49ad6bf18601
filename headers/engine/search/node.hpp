#pragma once

#include "engine/board/repetition_history.hpp"
#include "engine/search/history.hpp"
#include "engine/search/transposition_table.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>

namespace heatmate::engine {

/// The expected type of a search node: a PV node (an exact score), a cut node (fails high) or an
/// all node (fails low).
enum class NodeType : std::uint8_t { principal, cut, all };

/// The alpha-beta window: the range of scores that would change the choice of a move higher in the
/// tree.
struct SearchWindow {
    Value alpha;
    Value beta;

    /// The null window that tests only whether the score reaches `value`.
    static constexpr SearchWindow testing(Value value) { return {value - 1, value}; }
    constexpr SearchWindow for_opponent() const { return {-beta, -alpha}; }
};

/// The state of one search node, which the steps of the search pass to each other.
struct SearchNode {
    const Position& position;
    int ply;
    Depth depth;
    SearchWindow window;
    NodeType type;
    /// The move that a singular extension search excludes, to see whether any other move scores
    /// nearly as well.
    PackedMove excluded{};

    TranspositionEntry tt_entry{};
    RecentMoves recent{};
    /// The node's static evaluation in three stages: as computed, as adjusted by correction
    /// history, and as refined by the transposition table's score.
    Value raw_value = no_value;
    Value static_value = no_value;
    Value estimate = no_value;
    bool is_improving = false;
    bool was_principal = false;

    int moves_seen = 0;
    Value best_value = -infinite_value;
    PackedMove best_move{};

    bool is_principal() const { return type == NodeType::principal; }
    /// Whether the transposition table entry allows a cutoff without a search. A mate score is
    /// accepted at any depth, because it is a proof, and searching again would only keep replacing
    /// it with a longer mate. The exception is when the fifty-move rule could come before the mate.
    bool is_settled_by_table() const {
        if (is_principal() || !tt_entry.decides(window.alpha, window.beta))
            return false;
        if (!is_mate(tt_entry.value))
            return tt_entry.depth >= depth;
        const int plies_to_mate = mate_value - std::abs(tt_entry.value) - ply;
        const bool is_proof = (tt_entry.value > 0) == (tt_entry.value >= window.beta);
        return (is_proof || tt_entry.depth >= depth) &&
               position.halfmove_clock() + plies_to_mate <= fifty_move_plies;
    }
    /// The expected node type of a child that is searched with a null window.
    NodeType child_type() const { return type == NodeType::cut ? NodeType::all : NodeType::cut; }
    Value value_without_moves() const {
        if (excluded.exists())
            return window.alpha;
        return position.in_check() ? mated_at(ply) : 0;
    }
    /// Whether `best_value` is exact, a lower bound or an upper bound, once the node's moves have
    /// been searched.
    Bound bound() const {
        return best_value >= window.beta ? Bound::lower
               : best_move.exists()      ? Bound::exact
                                         : Bound::upper;
    }
};

/// A move that is about to be searched, with its history score and whether it is quiet.
struct MoveBeingSearched {
    PackedMove move;
    bool is_quiet;
    int history;
};

/// One ply's entry in the search stack: what the nodes above and below need to know about that ply.
struct SearchStackEntry {
    Value static_value = no_value;
    /// The piece and target square of the move being searched from this ply; zero for a null move.
    PieceToSquare piece_to{};
    /// The node at this ply if the move being searched is quiet, or else null. It lets the child
    /// node update that move's history.
    const SearchNode* quiet_mover = nullptr;
    PackedMove move;
    /// How many sibling nodes at this ply have ended in a beta cutoff.
    int cutoffs = 0;
    int line_length = 0;
    std::array<PackedMove, deepest_ply> line;
};

} // namespace heatmate::engine
