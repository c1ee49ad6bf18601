#include "training/workshop/soundness.hpp"

#include "core/parallel.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>
#include <set>

namespace heatmate::training {

/// Enough to find what Stockfish calls a mistake, at several moves a second.
constexpr coach::NodeBudget most_effort{100'000};

OpeningJudge::OpeningJudge(const DataPaths& folders, coach::NodeBudget effort,
                           JobControl job_control)
    : cache_(folders, std::min(effort, most_effort)), job_control_(std::move(job_control)) {}

std::vector<std::optional<coach::MoveVerdict>>
OpeningJudge::faults_of(const std::vector<OpeningMove>& moves) {
    // This is below the drop of a mistake, so that a move that passes is no mistake for another
    // engine either. It is above what the usual gambits cost, so that they pass.
    constexpr double least_drop = 7;
    std::vector<std::optional<coach::MoveVerdict>> faults(moves.size());
    std::mutex mutex;
    for_each_in_parallel(moves.size(), [&](std::size_t index) {
        if (is_stopped())
            return;
        if (auto review =
                cache_.review_move(moves[index].before, moves[index].move, job_control_.stop);
            review && review->verdicts.front().drop >= least_drop)
            faults[index] = std::move(review->verdicts.front());
        const std::scoped_lock lock(mutex);
        job_control_.on_progress(++judged_, std::nullopt);
    });
    return faults;
}

std::vector<UnsoundMove> OpeningJudge::unsound_among(const std::vector<OpeningMove>& moves) {
    std::vector<UnsoundMove> unsound;
    for (std::size_t index = 0; std::optional<coach::MoveVerdict> & fault : faults_of(moves)) {
        if (fault)
            unsound.push_back({moves[index], *std::move(fault)});
        ++index;
    }
    return unsound;
}

std::vector<OpeningMove> own_moves_in(const Repertoire& repertoire,
                                      const std::vector<double>& chances) {
    std::vector<std::size_t> order(repertoire.nodes().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t node) { return chances[node]; });
    std::vector<OpeningMove> moves;
    for (const std::size_t node : order)
        if (repertoire.nodes()[node].is_my_turn)
            for (const Repertoire::RepertoireMove* edge : repertoire.nodes()[node].playable_edges())
                moves.push_back({repertoire.line_to(node), *edge->move.move});
    return moves;
}

std::vector<OpeningMove> repeated_moves(library::Library& library, const library::Query& games,
                                        Color side) {
    constexpr std::int64_t fewest_games = 2;
    constexpr std::size_t most_moves = 120;
    std::vector<OpeningMove> moves;
    std::set<PositionKey> seen;
    std::multimap<std::int64_t, OpeningMove, std::greater<>> waiting;
    const auto look_at = [&](const GameLine& line) {
        if (const Board board = board_at_end(line); seen.insert(key_of(board)).second)
            for (const library::ExplorerMove& move : library.explore(board, games))
                if (move.total() >= fewest_games)
                    waiting.emplace(move.total(), OpeningMove{line, move.move, move.total()});
    };
    for (look_at({standard_setup(), {}}); !waiting.empty() && moves.size() < most_moves;) {
        OpeningMove move = std::move(waiting.extract(waiting.begin()).mapped());
        if (mover_after(move.before.moves.size(), Color::white) == side)
            moves.push_back(move);
        move.before.moves.push_back(move.move);
        look_at(move.before);
    }
    return moves;
}

} // namespace heatmate::training
