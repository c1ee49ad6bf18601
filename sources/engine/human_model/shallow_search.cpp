#include "engine/board/exchange.hpp"
#include "engine/board/move_generator.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/human_model_layout.hpp"
#include "engine/search/value.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>

namespace heatmate::engine::human_model {

namespace {

/// A small alpha-beta search with the hand-crafted evaluation. The human move model was trained on
/// its scores, so it is kept separate from the engine's search and NNUE, which may change.
class ShallowSearch {
public:
    Value evaluate(const Position& position) { return evaluator_.evaluate(position); }
    bool has_used_half_its_nodes() const { return nodes_ > most_nodes / 2; }
    /// The best move of the last search.
    PackedMove best_move() const { return killers_[0]; }

    /// Returns the score for the side to move. It is exact only between alpha and beta.
    Value search(const Position& position, Depth depth, Value alpha, Value beta, int ply = 0) {
        const bool must_escape = position.in_check();
        if (++nodes_ > most_nodes || ply == farthest_ply)
            return evaluate(position);
        const Value stand_pat = must_escape ? mated_at(ply) : evaluate(position);
        if (ply > 0 && stand_pat - std::max(depth, 0) * margin_per_ply >= beta)
            return stand_pat;
        const bool only_captures = depth <= 0 && !must_escape;
        const Candidates moves = candidates(position, only_captures, killers_[ply]);
        if (moves.count == 0 && !only_captures)
            return must_escape ? stand_pat : 0;

        Value best = only_captures ? stand_pat : mated_at(ply);
        for (int index = 0; index < moves.count && best < beta; ++index) {
            const PackedMove move = moves.moves[index].move;
            const bool is_quiet = is_quiet_move(position, move);
            const Value floor = std::max(alpha, best);
            if (is_quiet && index > 0 &&
                (stand_pat + depth * margin_per_ply <= floor || !see_at_least(position, move, 0)))
                continue;
            const bool is_late = is_quiet && index > 3 && depth > 1;
            const Value value =
                -search_reply(position.after(move), depth - 1, -beta, -floor, ply + 1, is_late);
            if (value > best) {
                best = value;
                killers_[ply] = value > alpha || ply == 0 ? move : killers_[ply];
            }
        }
        return best;
    }

private:
    static constexpr int most_nodes = 8'000;
    static constexpr int farthest_ply = 12;
    static constexpr Value margin_per_ply = 60;

    struct Candidate {
        PackedMove move;
        std::int16_t order_score;
    };
    struct Candidates {
        std::array<Candidate, most_moves> moves;
        int count = 0;

        void insert(PackedMove move, int order_score) {
            int place = count++;
            for (; place > 0 && moves[place - 1].order_score < order_score; --place)
                moves[place] = moves[place - 1];
            moves[place] = {move, static_cast<std::int16_t>(order_score)};
        }
    };

    static bool is_quiet_move(const Position& position, PackedMove move) {
        return !position.in_check() && !position.is_noisy(move) && !position.checks_directly(move);
    }

    /// The reply to a late move gets a ply less, unless that move then looks good.
    Value search_reply(const Position& next, Depth depth, Value alpha, Value beta, int ply,
                       bool is_late) {
        const Value value = search(next, is_late ? depth - 1 : depth, alpha, beta, ply);
        return is_late && value < beta ? search(next, depth, alpha, beta, ply) : value;
    }

    /// Orders the moves: captures that lose nothing come first, and then the killer move.
    static Candidates candidates(const Position& position, bool only_captures, PackedMove killer) {
        Candidates found;
        for_each_move<MoveGenType::noisy>(position, [&](PackedMove move) {
            if (see_at_least(position, move, 0))
                found.insert(move, exchange_values[position.victim_of(move)] -
                                       index_of(position.kind_on(move.from())));
            else if (!only_captures)
                found.insert(move, 1);
        });
        if (!only_captures)
            for_each_move<MoveGenType::quiet>(
                position, [&](PackedMove move) { found.insert(move, move == killer ? 2 : 0); });
        return found;
    }

    Evaluator evaluator_;
    std::array<PackedMove, farthest_ply> killers_{};
    int nodes_ = 0;
};

std::int16_t narrow(Value value) {
    return static_cast<std::int16_t>(value);
}

/// The score of a move that leads to `next`. A move far below `best` gets only a bound.
Value score_move(ShallowSearch& searcher, const Position& next, Depth depth, Value best) {
    const Value of_interest = depth > 1 ? 150 : 400;
    return -searcher.search(next, depth, -infinite_value,
                            -std::max(std::min(best, least_mate) - of_interest, -infinite_value));
}

ShallowScores first_scores(ShallowSearch& searcher, const Position& next) {
    const Value settled = score_move(searcher, next, 0, -infinite_value);
    return {.static_eval = narrow(-searcher.evaluate(next)),
            .after_captures = narrow(settled),
            .after_reply = narrow(no_value),
            .in_depth = narrow(no_value),
            .after_null_reply =
                narrow(next.in_check() ? no_value
                                       : searcher.search(next.after_null_move(), 0, -infinite_value,
                                                         infinite_value)),
            .reply = 0};
}

/// The indices of the moves, sorted by `score` with the best first.
std::vector<std::size_t> ranked(std::span<const ShallowScores> shallow_scores,
                                std::int16_t ShallowScores::*score) {
    std::vector<std::size_t> order(shallow_scores.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return -(shallow_scores[index].*score); });
    return order;
}

ShallowScores null_move_scores(ShallowSearch& searcher, const Position& position) {
    if (position.in_check())
        return {};
    const Position next = position.after_null_move();
    ShallowScores shallow = first_scores(searcher, next);
    shallow.after_reply = narrow(score_move(searcher, next, 1, -infinite_value));
    shallow.reply = searcher.best_move().bits();
    return shallow;
}

} // namespace

std::vector<ShallowScores> shallow_scores_of(const PositionSetup& setup) {
    constexpr int promising_moves = 4;
    constexpr Depth deep = 2;
    const Position position(setup);
    const std::vector<PackedMove> moves = legal_moves(position);
    const auto searcher = std::make_unique<ShallowSearch>();
    const ShallowScores passing = null_move_scores(*searcher, position);
    std::vector<ShallowScores> shallow_scores;
    for (const PackedMove move : moves)
        shallow_scores.push_back(first_scores(*searcher, position.after(move)));

    Value best = -infinite_value;
    for (const std::size_t index : ranked(shallow_scores, &ShallowScores::after_captures)) {
        shallow_scores[index].after_reply =
            narrow(score_move(*searcher, position.after(moves[index]), 1, best));
        shallow_scores[index].reply = searcher->best_move().bits();
        best = std::max<Value>(best, shallow_scores[index].after_reply);
    }

    best = -infinite_value;
    for (int rank = 0;
         const std::size_t index : ranked(shallow_scores, &ShallowScores::after_reply)) {
        const Position next = position.after(moves[index]);
        const bool is_forcing = next.in_check() || position.is_noisy(moves[index]);
        if ((rank++ >= promising_moves && !is_forcing) || searcher->has_used_half_its_nodes())
            continue;
        shallow_scores[index].in_depth = narrow(score_move(*searcher, next, deep, best));
        best = std::max<Value>(best, shallow_scores[index].in_depth);
    }
    shallow_scores.push_back(passing);
    return shallow_scores;
}

} // namespace heatmate::engine::human_model
