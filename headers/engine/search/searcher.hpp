#pragma once

#include "engine/board/repetition_history.hpp"
#include "engine/endings/mate_tables.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/neural/accumulators.hpp"
#include "engine/search/move_picker.hpp"
#include "engine/search/node.hpp"
#include "engine/search/time_manager.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::engine {

enum class Role : std::uint8_t { leader, helper };

/// One thread's search. Its steps are in a file each: root, alpha_beta, pruning, move_depth,
/// quiescence and learning.
class Searcher {
public:
    explicit Searcher(TranspositionTable& table) : table_(table) {}

    Report run(const GameLine& game, TimeManager& supervisor, Role role);
    void clear();

private:
    struct RootMove {
        PackedMove move;
        Value value = -infinite_value;
        Value earlier_value = 0;
        std::uint64_t nodes = 0;
        MoveList line{};
    };

    // root.cpp
    void prepare(const Position& root);
    void deepen(const Position& root);
    bool is_time_to_look_for_mate() const;
    void look_for_hidden_mate(const Position& root);
    void search_line(const Position& root, Depth depth, std::size_t line);
    Value search_root(const Position& root, Depth depth, Window window, std::size_t first);
    void note_best_lines(std::size_t count);
    void update_statistics();

    // alpha_beta.cpp
    Value search(const Position& position, int ply, Depth depth, Window window, NodeType type,
                 PackedMove excluded = {});
    std::optional<Value> known_value(const Position& position, int ply) const;
    void static_eval(Node& node);
    Value search_moves(Node& node);
    Value search_move(Node& node, const Candidate& candidate, Depth depth);
    bool accept(Node& node, PackedMove move, Value value);
    Value conclude(Node& node, std::span<const PackedMove> failures);

    // learning.cpp
    void learn_from_evaluation(const Node& node);
    void learn_from_cutoff(const Node& node, std::span<const PackedMove> failures);
    void learn_from_failure(const Node& node);
    void remember(const Node& node);

    // pruning.cpp
    std::optional<Value> prune_node(Node& node);
    std::optional<Value> try_null_move(const Node& node);
    std::optional<Value> try_probcut(const Node& node);
    static bool is_hopeless(const Node& node, const Candidate& candidate, MovePicker& picker);

    // move_depth.cpp
    struct Singularity {
        Depth extension = 0;
        std::optional<Value> cutoff{};
    };
    Singularity test_singularity(const Node& node);
    Depth reduction_for(const Node& node, const Candidate& candidate, const Position& child) const;

    // quiescence.cpp
    Value quiesce(const Position& position, int ply, Window window, NodeType type);
    void search_captures(Node& node);

    // searcher.cpp
    Position enter(const Node& node, PackedMove move);
    void leave() { trail_.pop(); }
    void count_node();
    void check_in();
    Candidate candidate_for(const Node& node, PackedMove move) const;
    bool is_blind_to(const Node& node, PackedMove move) const;
    RecentMoves recent_moves(int ply) const;
    Value evaluate(const Position& position);

    /// A node looks up to four plies back and two ahead, also at the ends.
    Frame& frame(int ply) { return frames_[ply + 4]; }
    const Frame& frame(int ply) const { return frames_[ply + 4]; }

    network::Accumulators accumulators_;
    TranspositionTable& table_;
    MoveHistory history_;
    CorrectionHistory corrections_;
    Evaluator evaluator_;
    RepetitionHistory trail_;
    std::array<Frame, deepest_ply + 8> frames_;

    TimeManager* supervisor_ = nullptr;
    Role role_ = Role::leader;
    const MateTables* mate_tables_ = nullptr;
    Handicap handicap_;
    EvalKind judge_ = EvalKind::network;
    bool is_selective_ = true;
    bool is_stopped_ = false;
    /// No null move is tried above this ply while a null move's cutoff is being verified.
    int no_pass_before_ply_ = 0;
    Depth root_depth_ = 0;
    int deepest_reached_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t nodes_counted_ = 0;
    std::uint64_t next_check_in_ = 0;
    std::vector<RootMove> root_moves_;
    Report report_;
};

} // namespace heatmate::engine
