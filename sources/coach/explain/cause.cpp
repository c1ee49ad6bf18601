#include "coach/explain/cause.hpp"

#include "coach/explain/defence.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// Compares the positions before and after a move, to find what made a reply work.
class CauseFinder {
public:
    CauseFinder(const Board& board, Move move, WhatIf& what_if)
        : before_(board), move_(move), after_(board_after(board, move)), what_if_(what_if) {}

    /// `score` is that of the tactic, for the side that plays it.
    std::optional<Cause> of_tactic(const Tactic& tactic, Score score) const {
        const Move reply = tactic.line.front();
        const Piece& moved = *after_.at(before_.destination_of(move_));
        const Square focus = focus_of(after_, tactic);
        if (tactic.prey && was_left_hanging(before_, after_, *tactic.prey))
            return Cause{Cause::Kind::leaves_attacked, tactic.prey};
        if (reply.to == moved.square())
            return std::nullopt;
        if (was_threatened(tactic, score)) {
            const Piece* victim = before_.at(reply.to);
            return tactic.is_plain_capture && victim != nullptr
                       ? Cause{Cause::Kind::leaves_attacked, placed(*victim)}
                       : Cause{Cause::Kind::ignores_threat};
        }
        if (const auto cause = line_opened(reply))
            return cause;
        const bool needed_square = after_.victim_of(reply) != nullptr || tactic.mate_in ||
                                   is_in_check(before_) ||
                                   loses_its_piece(after_passing(before_), reply);
        if (const auto cause = guard_given_up(reply, reply.to); cause && needed_square)
            return cause;
        if (const auto cause = guard_given_up(reply, focus);
            cause && focus != reply.to && tactic.prey && tactic.prey->square == focus)
            return cause;
        const bool is_target =
            !tactic.mate_in &&
            (focus == moved.square() ||
             (!tactic.matches.empty() &&
              std::ranges::count(tactic.matches.front().pieces, placed(moved)) > 0));
        return is_target ? std::optional(Cause{Cause::Kind::steps_into_tactic, placed(moved)})
                         : std::nullopt;
    }

    std::optional<Cause> of_plan(Move reply) const {
        if (const auto threat = threat_on(before_, what_if_);
            threat && threat->line.front() == reply)
            return Cause{Cause::Kind::ignores_threat};
        if (const auto cause = guard_given_up(reply, reply.to);
            cause && !is_in_check(before_) &&
            (loses_its_piece(after_passing(before_), reply) ||
             (after_.at(reply.to) != nullptr &&
              exchange_gain(after_, reply.to) > exchange_gain(before_, reply.to))))
            return cause;
        return line_opened(reply);
    }

private:
    /// Whether the tactic would have worked about as well after a pass.
    bool was_threatened(const Tactic& tactic, Score score) const {
        // In centipawns. Beyond a decisive lead, more makes no difference.
        constexpr int much_weaker = 200;
        constexpr int decisive = 600;
        if (is_in_check(before_))
            return false;
        const Board passed = after_passing(before_);
        const auto earlier = tactic_of(passed, tactic.line.front(), what_if_);
        return earlier &&
               earlier->points() >= std::min(tactic.points(), tactic.mate_in ? 100 : 2) &&
               (tactic.line.size() <= 3 || tactic.mate_in || earlier->prey == tactic.prey) &&
               std::min(score.centipawns(), decisive) -
                       what_if_.continued(passed, {tactic.line.front()}).score.centipawns() <
                   much_weaker;
    }

    std::optional<Cause> guard_given_up(Move reply, Square square) const {
        const Color side = before_.side_to_move();
        if (square == move_.to || before_.castling_wing(move_))
            return std::nullopt;
        // The reply's own piece may stand in a guard's way until it moves.
        for (const Piece* guard : attackers_of(before_, square, side)) {
            const bool has_moved = guard->square() == move_.from;
            if (square != reply.from &&
                !attacks(after_, *after_.at(has_moved ? move_.to : guard->square()), square))
                return Cause{has_moved ? Cause::Kind::gives_up_guard : Cause::Kind::blocks_guard,
                             placed(*guard), square};
        }
        return std::nullopt;
    }

    /// The reply passes over the square that the move left, or attacks through it.
    std::optional<Cause> line_opened(Move reply) const {
        if (is_between(move_.from, reply.from, reply.to))
            return Cause{Cause::Kind::opens_line, placed(*after_.at(reply.from))};
        const auto step = step_towards(reply.to, move_.from);
        if (!step || after_.castling_wing(reply) ||
            !slides_along(after_.at(reply.from)->kind(), *step))
            return std::nullopt;
        const Board replied = board_after(after_, reply);
        const Piece* target = first_piece_along(replied, reply.to, *step);
        if (target == nullptr || target->color() != before_.side_to_move() ||
            target->square() == move_.to || !is_between(move_.from, reply.to, target->square()) ||
            !threatens(replied, *replied.at(reply.to), *target))
            return std::nullopt;
        return Cause{Cause::Kind::exposes, placed(*target)};
    }

    const Board& before_;
    Move move_;
    Board after_;
    WhatIf& what_if_;
};

} // namespace

std::optional<Cause> cause_of_tactic(const Board& board, const engine::Variation& played,
                                     const Tactic& tactic, WhatIf& what_if) {
    return CauseFinder(board, played.moves.front(), what_if).of_tactic(tactic, -played.score);
}

std::optional<Cause> cause_of_plan(const Board& board, Move move, Move reply, WhatIf& what_if) {
    return CauseFinder(board, move, what_if).of_plan(reply);
}

bool was_left_hanging(const Board& before, const Board& after, PlacedPiece piece) {
    return before.holds(piece.square, piece.piece) && after.holds(piece.square, piece.piece) &&
           exchange_gain(before, piece.square) > 0 && exchange_gain(after, piece.square) > 0;
}

} // namespace heatmate::coach
