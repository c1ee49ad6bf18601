#include "engine/playouts.hpp"

#include "engine/board/exchange.hpp"
#include "engine/board/move_generator.hpp"
#include "engine/neural/accumulators.hpp"
#include "engine/search/value.hpp"

#include <algorithm>
#include <cstdlib>

namespace heatmate::engine {

namespace {

// A network learns more from many poor games than from few good ones, and more from long side
// lines than from short ones: what counts is how many different pawn structures it sees.
namespace playout {
/// How many quiet moves are evaluated at each turn, besides the captures.
constexpr int looks_in_game = 10;
constexpr int looks_in_side_line = 2;
constexpr int plies_per_side_line = 4;
constexpr int side_line_length = 14;
/// In a side line, one move in this many is random.
constexpr int plies_per_blind_move = 14;
constexpr double share_kept = 0.7;
/// A lead of this size ends a game if it lasts, and halves a position's chance of being kept.
constexpr Value large_lead = 400;
constexpr int plies_of_lead = 4;
constexpr int plies_without_progress = 16;
/// The smallest exchange that counts as winning material: more than a bishop for a knight, and less
/// than a pawn.
constexpr Value material = 50;
constexpr Value noise = 10;
} // namespace playout

class Playout {
public:
    explicit Playout(Seed seed) : random_(seed) {}

    std::vector<PositionSetup> after(const MoveList& opening) && {
        Position position(standard_setup());
        for (const Move move : opening) {
            position = position.after(packed(position, move));
            // The openings are few, and come again and again.
            if (one_in(playout::plies_per_side_line))
                maybe_branch_off(position);
        }
        for (int led = 0; led < playout::plies_of_lead && is_going_on(position);) {
            const Choice choice = choose(position, playout::looks_in_game);
            led = std::abs(choice.value) > playout::large_lead ? led + 1 : 0;
            position = position.after(choice.move);
            maybe_keep(position);
            maybe_branch_off(position);
        }
        return std::move(kept_);
    }

private:
    struct Choice {
        PackedMove move;
        Value value = -mate_value;
    };

    bool one_in(int count) { return random_.below(count) == 0; }

    static bool is_going_on(const Position& position) {
        return position.halfmove_clock() < playout::plies_without_progress &&
               position.pieces().count() > 3 && count_moves(position) > 0;
    }

    void maybe_branch_off(Position position) {
        if (!one_in(playout::plies_per_side_line))
            return;
        for (int ply = 0; ply < playout::side_line_length && is_going_on(position); ++ply) {
            position = position.after(one_in(playout::plies_per_blind_move)
                                          ? random_.pick(legal_moves(position))
                                          : choose(position, playout::looks_in_side_line).move);
            maybe_keep(position);
        }
    }

    /// The best of the captures and of a few quiet moves, none of which gives material away.
    Choice choose(const Position& position, int quiet_looks) {
        moves_.clear();
        for_each_move<MoveGenType::all>(position,
                                        [this](PackedMove move) { moves_.push_back(move); });
        Choice best{random_.pick(moves_)};
        const auto look_at = [&](PackedMove move) {
            if (!see_at_least(position, move, -playout::material))
                return false;
            const auto noise = static_cast<Value>(random_.below(playout::noise + 1));
            const Value value =
                noise - quiesce(position.after(move), -mate_value, noise - best.value);
            best = value > best.value ? Choice{move, value} : best;
            return true;
        };
        for_each_move<MoveGenType::noisy>(position, look_at);
        for (; quiet_looks > 0 && !moves_.empty(); moves_.pop_back()) {
            std::swap(moves_[random_.below(moves_.size())], moves_.back());
            if (!position.is_noisy(moves_.back()) && look_at(moves_.back()))
                --quiet_looks;
        }
        return best;
    }

    /// A quiescence search over the captures that win material.
    Value quiesce(const Position& position, Value alpha, Value beta) {
        Value best = accumulators_.evaluate(position);
        if (best < beta && !position.in_check())
            for_each_move<MoveGenType::noisy>(position, [&](PackedMove move) {
                if (best < beta && see_at_least(position, move, playout::material))
                    best = std::max(best,
                                    -quiesce(position.after(move), -beta, -std::max(alpha, best)));
            });
        return best;
    }

    void maybe_keep(const Position& position) {
        const double luck = random_.fraction() / playout::share_kept;
        if (luck >= 1 || position.in_check())
            return;
        const double lead =
            static_cast<double>(accumulators_.evaluate(position)) / playout::large_lead;
        if (luck * (1 + lead * lead) < 1)
            kept_.push_back(position.setup());
    }

    network::Accumulators accumulators_;
    Random random_;
    std::vector<PackedMove> moves_;
    std::vector<PositionSetup> kept_;
};

} // namespace

std::vector<PositionSetup> sampled_positions_after(const MoveList& opening, Seed seed) {
    return Playout(seed).after(opening);
}

} // namespace heatmate::engine
