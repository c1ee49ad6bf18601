#pragma once

#include "engine/board/repetition_history.hpp"
#include "engine/endings/mate_tables.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/neural/accumulators.hpp"
#include "engine/search/move_picker.hpp"
#include "engine/search/node.hpp"
#include "engine/search/time_manager.hpp"
#include "engine/syzygy/prober.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::engine {

/// The role of a thread in the Lazy SMP search. The leader checks the limits and reports; helpers
/// only fill the shared transposition table.
enum class SearchThreadRole : std::uint8_t { leader, helper };

/// The alpha-beta search of one thread. Its implementation is split over the files root,
/// alpha_beta, pruning, move_depth, quiescence, history_updates and probing.
class Searcher {
public:
    explicit Searcher(TranspositionTable& table) : table_(table) {}

    Report run(const GameLine& game, TimeManager& time_manager, SearchThreadRole role);
    void clear();

private:
    struct RootMove {
        PackedMove move;
        Value value = -infinite_value;
        Value earlier_value = 0;
        std::uint64_t nodes = 0;
        MoveList line{};
        /// If the root is in the tablebases: the move's result, and its rank, the higher the
        /// better.
        std::optional<Wdl> table_result{};
        int table_rank = 0;

        Score score_for(Value searched) const;
    };

    // root.cpp
    void prepare(const Position& root);
    void iterative_deepening(const Position& root);
    bool is_time_to_look_for_mate() const;
    void look_for_hidden_mate(const Position& root);
    void aspiration_search(const Position& root, Depth depth, std::size_t line);
    Value search_root(const Position& root, Depth depth, SearchWindow window, std::size_t first);
    void note_best_lines(std::size_t count);
    void update_statistics();

    // alpha_beta.cpp
    Value search(const Position& position, int ply, Depth depth, SearchWindow window, NodeType type,
                 PackedMove excluded = {});
    Value search_node(SearchNode& node);
    std::optional<Value> known_value(const Position& position, int ply) const;
    void static_eval(SearchNode& node);
    Value search_moves(SearchNode& node);
    Value search_move(SearchNode& node, const MoveBeingSearched& candidate, Depth depth);
    bool update_best(SearchNode& node, PackedMove move, Value value);
    Value finish_node(SearchNode& node, std::span<const PackedMove> failures);

    // history_updates.cpp
    void learn_from_evaluation(const SearchNode& node);
    void learn_from_cutoff(const SearchNode& node, std::span<const PackedMove> failures);
    void learn_from_failure(const SearchNode& node);
    void store_result(const SearchNode& node);

    // pruning.cpp
    std::optional<Value> prune_node(SearchNode& node);
    std::optional<Value> try_null_move(const SearchNode& node);
    std::optional<Value> try_probcut(const SearchNode& node);
    static bool should_prune_move(const SearchNode& node, const MoveBeingSearched& candidate,
                                  MovePicker& picker);

    // move_depth.cpp
    /// The result of a singular extension search: a change of depth, or a multi-cut score.
    struct SingularResult {
        Depth extension = 0;
        std::optional<Value> cutoff{};
    };
    SingularResult test_singularity(const SearchNode& node);
    Depth reduction_for(const SearchNode& node, const MoveBeingSearched& candidate,
                        const Position& child) const;

    // probing.cpp
    void choose_mate_tables(const Position& root);
    std::optional<Value> probe_mate_tables(const Position& position, int ply) const;
    void rank_by_tablebases(const Position& root);
    std::optional<Value> probe_tablebases(const Position& position, int ply);

    // quiescence.cpp
    Value quiesce(const Position& position, int ply, SearchWindow window, NodeType type);
    void search_captures(SearchNode& node);

    // searcher.cpp
    Position make_move(const SearchNode& node, PackedMove move);
    void unmake_move() { repetitions_.pop(); }
    void count_node();
    void poll_limits();
    MoveBeingSearched candidate_for(const SearchNode& node, PackedMove move) const;

    RecentMoves recent_moves(int ply) const;
    Value evaluate(const Position& position);

    /// The search stack entry of a ply. The stack is padded at both ends, because a node looks up
    /// to four plies back and two ahead.
    SearchStackEntry& frame(int ply) { return frames_[ply + 4]; }
    const SearchStackEntry& frame(int ply) const { return frames_[ply + 4]; }

    /// A singular extension search lists a node's moves again while the node's own are in use.
    MovePicker::Lists& lists_for(const SearchNode& node) {
        return move_lists_[one_if(node.excluded.exists())][node.ply];
    }

    network::Accumulators accumulators_;
    TranspositionTable& table_;
    MoveHistory history_;
    CorrectionHistory corrections_;
    Evaluator evaluator_;
    RepetitionHistory repetitions_;
    std::array<SearchStackEntry, deepest_ply + 8> frames_;
    std::array<std::array<MovePicker::Lists, deepest_ply>, 2> move_lists_;

    TimeManager* time_manager_ = nullptr;
    SearchThreadRole role_ = SearchThreadRole::leader;
    const MateTables* mate_tables_ = nullptr;
    std::optional<syzygy::Prober> syzygy_;

    EvalKind eval_kind_ = EvalKind::network;
    bool is_selective_ = true;
    bool is_stopped_ = false;
    /// While a null-move cutoff is being verified, no null move is tried before this ply.
    int no_null_move_before_ply_ = 0;
    Depth root_depth_ = 0;
    int deepest_reached_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t nodes_counted_ = 0;
    std::uint64_t next_poll_ = 0;
    std::vector<RootMove> root_moves_;
    Report report_;
};

} // namespace heatmate::engine
