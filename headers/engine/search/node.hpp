#pragma once

#include "engine/board/repetition_history.hpp"
#include "engine/search/history.hpp"
#include "engine/search/transposition_table.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>

namespace heatmate::engine {

/// What is expected of a node: an exact value, a cutoff, or that all its moves fail.
enum class NodeType : std::uint8_t { principal, cut, all };

/// The range of values that would change the choice of a move higher up.
struct Window {
    Value alpha;
    Value beta;

    /// The window that only asks whether `value` is reached.
    static constexpr Window testing(Value value) { return {value - 1, value}; }
    constexpr Window for_opponent() const { return {-beta, -alpha}; }
};

/// One visit to a position, as the steps of the search hand it on.
struct Node {
    const Position& position;
    int ply;
    Depth depth;
    Window window;
    NodeType type;
    /// Left out, to see whether any other move comes near it.
    PackedMove excluded{};

    Finding finding{};
    RecentMoves recent{};
    /// The evaluation as it was computed, as history corrects it, and as the table then refines it.
    Value raw_value = no_value;
    Value static_value = no_value;
    Value estimate = no_value;
    bool is_improving = false;
    bool was_principal = false;

    int moves_seen = 0;
    Value best_value = -infinite_value;
    PackedMove best_move{};

    bool is_principal() const { return type == NodeType::principal; }
    /// Whether the table's finding can stand for a search. A mate is a proof at any depth, and
    /// searching it again would only replace it by a longer one, round and round. But the
    /// fifty-move rule may come first.
    bool is_settled_by_table() const {
        if (is_principal() || !finding.decides(window.alpha, window.beta))
            return false;
        if (!is_decisive(finding.value))
            return finding.depth >= depth;
        const int plies_to_mate = mate_value - std::abs(finding.value) - ply;
        const bool is_proof = (finding.value > 0) == (finding.value >= window.beta);
        return (is_proof || finding.depth >= depth) &&
               position.halfmove_clock() + plies_to_mate <= fifty_move_plies;
    }
    /// What is expected of a child that is searched with a null window.
    NodeType child_type() const { return type == NodeType::cut ? NodeType::all : NodeType::cut; }
    Value value_without_moves() const {
        if (excluded.exists())
            return window.alpha;
        return position.in_check() ? mated_at(ply) : 0;
    }
    /// What `best_value` says of the true value, once the moves are searched.
    Bound bound() const {
        return best_value >= window.beta ? Bound::lower
               : best_move.exists()      ? Bound::exact
                                         : Bound::upper;
    }
};

/// A move of a node, with what is known of it before it is searched.
struct Candidate {
    PackedMove move;
    bool is_quiet;
    int history;
};

/// What the nodes above and below a ply need to know of it.
struct Frame {
    Value static_value = no_value;
    /// The move that is being searched from here; none for a pass.
    Arrival arrival{};
    /// If that move is quiet, the node that made it, so that its history can learn from the reply.
    const Node* quiet_mover = nullptr;
    PackedMove move;
    /// How many siblings have ended in a cutoff.
    int cutoffs = 0;
    int line_length = 0;
    std::array<PackedMove, deepest_ply> line;
};

} // namespace heatmate::engine
