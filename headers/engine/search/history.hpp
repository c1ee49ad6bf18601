#pragma once

#include "engine/board/position.hpp"
#include "engine/one_if.hpp"
#include "engine/search/value.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

namespace heatmate::engine {

/// A running opinion that nears its limit ever more slowly, so that recent news counts most.
template <int Limit>
class Opinion {
public:
    int value() const { return value_; }
    void nudge(int bonus) {
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / Limit);
    }
    void fade() { value_ = static_cast<std::int16_t>(value_ * 3 / 4); }

private:
    std::int16_t value_ = 0;
};

/// A move as "this man arrives on that square". Zero stands for no move: no pawn arrives on a1.
enum class Arrival : std::uint16_t {};

inline constexpr std::size_t arrival_count = 2 * all_kinds.size() * square_count;

constexpr Arrival arrival_of(Color side, PieceKind kind, Square square) {
    return static_cast<Arrival>((index_of(kind) * 2 + index_of(side)) * square_count +
                                square.index());
}

inline Arrival arrival_of(const Position& position, PackedMove move) {
    return arrival_of(position.us(), position.kind_on(move.from()), move.to());
}

template <typename Item>
using ByArrival = EnumArray<Arrival, Item, arrival_count>;

/// The moves one, two and four plies before a position.
using RecentMoves = std::array<Arrival, 3>;

/// How well moves have done elsewhere in the tree.
class MoveHistory {
    using Merit = Opinion<16'384>;

public:
    /// The history of one man's quiet moves, looked up once for all the squares it can go to.
    class OfMan {
    public:
        OfMan(const MoveHistory& history, const Position& position, Square from,
              const RecentMoves& recent)
            : threats_(position.threats()), quiet_(history.quiet_[quiet_row(position, from)]) {
            const Arrival first = arrival_of(position.us(), position.kind_on(from), Square());
            for (std::size_t back = 0; back < recent.size(); ++back)
                follow_ups_[back] = &history.follow_ups_[recent[back]][first];
        }

        int going_to(Square to) const {
            return quiet_[one_if(threats_.has(to))][to].value() +
                   follow_ups_[0][to.index()].value() + follow_ups_[1][to.index()].value() +
                   follow_ups_[2][to.index()].value() / 4;
        }

    private:
        Bitboard threats_;
        const std::array<BySquare<Merit>, 2>& quiet_;
        std::array<const Merit*, 3> follow_ups_;
    };

    int of_quiet(const Position& position, PackedMove move, const RecentMoves& recent) const {
        return OfMan(*this, position, move.from(), recent).going_to(move.to());
    }
    int of_noisy(const Position& position, PackedMove move) const {
        return noisy_[noisy_index(position, move)].value();
    }

    void reward(const Position& position, PackedMove move, const RecentMoves& recent, int bonus) {
        if (position.is_noisy(move)) {
            noisy_[noisy_index(position, move)].nudge(bonus);
            return;
        }
        reward_alone(position, move, bonus);
        for (const Arrival earlier : recent)
            if (earlier != Arrival{})
                follow_ups_[earlier][arrival_of(position, move)].nudge(bonus);
    }

    /// A quiet move, whatever was played before it.
    void reward_alone(const Position& position, PackedMove move, int bonus) {
        const int to_danger = one_if(position.threats().has(move.to()));
        quiet_[quiet_row(position, move.from())][to_danger][move.to()].nudge(bonus);
    }

    /// What held a move ago is less sure now.
    void fade() {
        for (auto& row : quiet_)
            for (BySquare<Merit>& merits : row)
                for (const Square to : all_squares)
                    merits[to].fade();
    }

private:
    /// A move from or to an attacked square is another move than the same one in peace.
    static std::size_t quiet_row(const Position& position, Square from) {
        return (index_of(position.us()) * 2 + one_if(position.threats().has(from))) * square_count +
               from.index();
    }
    static std::size_t noisy_index(const Position& position, PackedMove move) {
        return (index_of(arrival_of(position, move)) * all_kinds.size() +
                index_of(position.victim_of(move))) *
                   2 +
               one_if(position.threats().has(move.to()));
    }

    std::array<std::array<BySquare<Merit>, 2>, 2 * 2 * square_count> quiet_{};
    std::array<Merit, arrival_count * all_kinds.size() * 2> noisy_{};
    ByArrival<ByArrival<Merit>> follow_ups_{};
};

/// How far the search has found the evaluation to be off in positions that share something with
/// this one: the pawns, one side's pieces, or the last two moves.
class CorrectionHistory {
public:
    Value correction(const Position& position, const RecentMoves& recent) const {
        const auto keys = likenesses(position, recent);
        int sum = 0;
        for (std::size_t kind = 0; kind < keys.size(); ++kind)
            sum += weights[kind] * errors_[kind][position.us()][keys[kind] % size].value();
        return sum / units_per_centipawn;
    }

    void learn(const Position& position, const RecentMoves& recent, Value error, Depth depth) {
        const auto keys = likenesses(position, recent);
        const int bonus = std::clamp(error * depth, -limit / 4, limit / 4);
        for (std::size_t kind = 0; kind < keys.size(); ++kind)
            errors_[kind][position.us()][keys[kind] % size].nudge(bonus);
    }

private:
    static constexpr std::size_t size = 16'384;
    static constexpr int limit = 8192;
    static constexpr int units_per_centipawn = 1024;
    static constexpr std::array weights{4, 7, 7, 5};

    static std::array<Key, 4> likenesses(const Position& position, const RecentMoves& recent) {
        return {position.pawn_key(), position.piece_key(Color::white),
                position.piece_key(Color::black),
                scrambled(index_of(recent[0]) * arrival_count + index_of(recent[1]))};
    }

    std::array<ByColor<std::array<Opinion<limit>, size>>, 4> errors_{};
};

} // namespace heatmate::engine
