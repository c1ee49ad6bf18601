#include "engine/board/exchange.hpp"
#include "engine/board/move_generator.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/people_model.hpp"
#include "engine/search/value.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>

namespace heatmate::engine::people {

namespace {

/// A small alpha-beta search with the hand-made evaluation. The model has learned what its scores
/// mean, so it is apart from the engine's search and network, which may change.
class Glance {
public:
    Value judge(const Position& position) { return evaluator_.evaluate(position); }
    bool is_tired() const { return nodes_ > most_nodes / 2; }
    /// Of the last search.
    PackedMove best_move() const { return killers_[0]; }

    /// For the side to move. Only a value between the bounds is exact.
    Value search(const Position& position, Depth depth, Value alpha, Value beta, int ply = 0) {
        const bool must_escape = position.in_check();
        if (++nodes_ > most_nodes || ply == farthest_ply)
            return judge(position);
        const Value standing = must_escape ? mated_at(ply) : judge(position);
        if (ply > 0 && standing - std::max(depth, 0) * margin_per_ply >= beta)
            return standing;
        const bool only_captures = depth <= 0 && !must_escape;
        const Candidates moves = candidates(position, only_captures, killers_[ply]);
        if (moves.count == 0 && !only_captures)
            return must_escape ? standing : 0;

        Value best = only_captures ? standing : mated_at(ply);
        for (int index = 0; index < moves.count && best < beta; ++index) {
            const PackedMove move = moves.moves[index].move;
            const bool is_dull = is_dull_move(position, move);
            const Value floor = std::max(alpha, best);
            if (is_dull && index > 0 &&
                (standing + depth * margin_per_ply <= floor ||
                 !exchange_reaches(position, move, 0)))
                continue;
            const bool is_late = is_dull && index > 3 && depth > 1;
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
        std::int16_t promise;
    };
    struct Candidates {
        std::array<Candidate, most_moves> moves;
        int count = 0;

        void insert(PackedMove move, int promise) {
            int place = count++;
            for (; place > 0 && moves[place - 1].promise < promise; --place)
                moves[place] = moves[place - 1];
            moves[place] = {move, static_cast<std::int16_t>(promise)};
        }
    };

    static bool is_dull_move(const Position& position, PackedMove move) {
        return !position.in_check() && !position.is_noisy(move) && !position.checks_directly(move);
    }

    /// The reply to a late move gets a ply less, unless that move then looks good.
    Value search_reply(const Position& next, Depth depth, Value alpha, Value beta, int ply,
                       bool is_late) {
        const Value value = search(next, is_late ? depth - 1 : depth, alpha, beta, ply);
        return is_late && value < beta ? search(next, depth, alpha, beta, ply) : value;
    }

    /// Captures that lose nothing come first, and then what was best in the last such position.
    static Candidates candidates(const Position& position, bool only_captures, PackedMove killer) {
        Candidates found;
        for_each_move<Scope::noisy>(position, [&](PackedMove move) {
            if (exchange_reaches(position, move, 0))
                found.insert(move, exchange_values[position.victim_of(move)] -
                                       index_of(position.kind_on(move.from())));
            else if (!only_captures)
                found.insert(move, 1);
        });
        if (!only_captures)
            for_each_move<Scope::quiet>(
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

/// What a move that leads to `next` is worth. One far below `best` is not searched exactly.
Value worth_of(Glance& glance, const Position& next, Depth depth, Value best) {
    const Value of_interest = depth > 1 ? 150 : 400;
    return -glance.search(next, depth, -infinite_value,
                          -std::max(std::min(best, least_mate) - of_interest, -infinite_value));
}

Outlook first_look(Glance& glance, const Position& next) {
    const Value settled = worth_of(glance, next, 0, -infinite_value);
    return {.at_sight = narrow(-glance.judge(next)),
            .after_captures = narrow(settled),
            .after_reply = narrow(no_value),
            .in_depth = narrow(no_value),
            .if_ignored = narrow(next.in_check() ? no_value
                                                 : glance.search(next.after_pass(), 0,
                                                                 -infinite_value, infinite_value)),
            .reply = 0};
}

/// The indices of the outlooks, the best by `score` first.
std::vector<std::size_t> ranked(std::span<const Outlook> outlooks, std::int16_t Outlook::*score) {
    std::vector<std::size_t> order(outlooks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return -(outlooks[index].*score); });
    return order;
}

Outlook outlook_of_passing(Glance& glance, const Position& position) {
    if (position.in_check())
        return {};
    const Position next = position.after_pass();
    Outlook outlook = first_look(glance, next);
    outlook.after_reply = narrow(worth_of(glance, next, 1, -infinite_value));
    outlook.reply = glance.best_move().bits();
    return outlook;
}

} // namespace

std::vector<Outlook> look_ahead(const Setup& setup) {
    constexpr int promising_moves = 4;
    constexpr Depth deep = 2;
    const Position position(setup);
    const std::vector<PackedMove> moves = legal_moves(position);
    const auto glance = std::make_unique<Glance>();
    const Outlook passing = outlook_of_passing(*glance, position);
    std::vector<Outlook> outlooks;
    for (const PackedMove move : moves)
        outlooks.push_back(first_look(*glance, position.after(move)));

    Value best = -infinite_value;
    for (const std::size_t index : ranked(outlooks, &Outlook::after_captures)) {
        outlooks[index].after_reply =
            narrow(worth_of(*glance, position.after(moves[index]), 1, best));
        outlooks[index].reply = glance->best_move().bits();
        best = std::max<Value>(best, outlooks[index].after_reply);
    }

    best = -infinite_value;
    for (int rank = 0; const std::size_t index : ranked(outlooks, &Outlook::after_reply)) {
        const Position next = position.after(moves[index]);
        const bool is_forcing = next.in_check() || position.is_noisy(moves[index]);
        if ((rank++ >= promising_moves && !is_forcing) || glance->is_tired())
            continue;
        outlooks[index].in_depth = narrow(worth_of(*glance, next, deep, best));
        best = std::max<Value>(best, outlooks[index].in_depth);
    }
    outlooks.push_back(passing);
    return outlooks;
}

} // namespace heatmate::engine::people
