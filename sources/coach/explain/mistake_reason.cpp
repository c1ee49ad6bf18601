#include "coach/explain/mistake_reason.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// A missed mate that is longer than this is told only if it changes the result.
constexpr int longest_mate_to_tell = 6;
/// A point of material must show as this many centipawns, or it is not why the move is bad.
constexpr int least_score_per_point = 40;

bool allows_mate(const Board& board, const engine::Variation& played,
                 const engine::Variation& best) {
    return !best.score.is_mated() && played.score.is_mated() &&
           (played.moves.size() == 1 ||
            tactic_in(board_after(board, played.moves.front()), rest_of(played)));
}

bool misses_mate(const Board& board, const engine::Variation& played,
                 const engine::Variation& best) {
    const bool still_mates =
        played.score.is_mating() && (best.score.moves_to_mate() > 1 || played.score == best.score);
    return best.score.is_mating() && !still_mates && tactic_in(board, best);
}

/// A recapture wins nothing, unless the move that was played does without it.
Board board_for_better_move(const Board& board, Move played, Move better) {
    return played.to == better.to ? board : without_history(board);
}

/// Asks the questions about one bad move.
class ReasonFinder {
public:
    ReasonFinder(const Board& board, const engine::Variation& played, const engine::Variation& best,
                 WhatIf& what_if)
        : before_(board), played_(played), best_(best), what_if_(what_if),
          move_(played.moves.front()), after_(board_after(board, move_)),
          reason_{.better = idea_of(board_for_better_move(board, move_, best.moves.front()), best,
                                    what_if)} {}

    MistakeReason find() && {
        if (played_.moves.size() > 1)
            reason_.reply =
                idea_of(after_, plainest_line(after_, rest_of(played_), what_if_), what_if_);
        test_better_move();
        if (reason_.reply)
            test_reply(*reason_.reply);
        if (reason_.reply && !reason_.reply->wins && before_.victim_of(move_) != nullptr)
            look_for_lost_chance(*reason_.reply);
        if (reason_.reply && !reason_.reply->is_concrete() && !reason_.reply->defence &&
            !is_trade())
            reason_.reply.reset();
        if (!reason_.better.defence && !reason_.better.wins)
            if (const auto threat = threat_on(before_, what_if_))
                reason_.better.defence = tested_defence(before_, best_.moves.front(),
                                                        after_passing(before_), *threat, what_if_);
        if (reason_.reply)
            std::erase_if(reason_.reply->features, [](const Feature& feature) {
                return feature.kind > Feature::Kind::gains_time;
            });
        look_for_concession();
        name_main_point();
        return std::move(reason_);
    }

private:
    bool is_trade() const {
        return reason_.reply && reason_.reply->trade && reason_.reply->move().to == move_.to &&
               before_.victim_of(move_) != nullptr;
    }

    /// Whether the best line ends with more material, and the scores agree. Material that it gives
    /// up late is a choice, and no loss.
    bool is_about_material() const {
        const std::span<const Move> line = best_.moves;
        const int possible = std::max(
            material_swing(before_, line),
            std::min(material_swing(before_, line.first(std::min<std::size_t>(line.size(), 4))),
                     0));
        const Color side = before_.side_to_move();
        const int lost = possible - (material_lead(after_, side) - material_lead(before_, side)) +
                         (reason_.reply ? material_swing(after_, reason_.reply->line.moves) : 0);
        return lost > 0 && best_.score.centipawns() - played_.score.centipawns() >=
                               least_score_per_point * std::min(lost, points_of(PieceKind::knight));
    }

    /// Unless a gain is plain to see, the loser may have a better line, or get some of it back.
    /// The scores must then show most of it.
    bool is_convincing(const Tactic& tactic) const {
        return (tactic.is_self_evident() && tactic.line.size() <= 5) ||
               best_.score.centipawns() - played_.score.centipawns() >=
                   2 * least_score_per_point *
                       std::min(tactic.points(), points_of(PieceKind::rook));
    }

    /// What both moves win or do is no reason to prefer one.
    void test_better_move() {
        Idea& better = reason_.better;
        if (better.wins && !better.wins->mate_in &&
            !(is_about_material() && is_convincing(*better.wins)))
            better = idea_without_gain(before_, best_, what_if_);
        const std::vector<Feature> own = gains_of(before_, played_);
        std::erase_if(better.features, [&](const Feature& feature) {
            return std::ranges::count(own, feature.kind, &Feature::kind) > 0;
        });
    }

    /// A reply that would do the same after the better move is no reason against this one.
    void test_reply(Idea& reply) {
        const bool is_evident =
            reply.wins &&
            (reply.wins->mate_in || (reply.move().to == move_.to && reply.wins->is_plain_capture));
        if (reply.wins && !is_evident && !(is_about_material() && is_convincing(*reply.wins)))
            reply = idea_without_gain(after_, reply.line, what_if_);
        const bool is_always_played = best_.moves.size() > 1 && best_.moves[1] == reply.move();
        if (reply.wins)
            test_gain(reply, is_always_played);
        else if (is_always_played)
            keep_what_differs(reply);
        else if (reply.is_concrete() && reply.move().to != move_.to)
            test_plan(reply);
    }

    void test_gain(Idea& reply, bool is_always_played) {
        const Move better = best_.moves.front();
        const bool takes_moved_piece = reply.move().to == move_.to;
        if (!takes_moved_piece && focus_of(after_, *reply.wins) != move_.to)
            reason_.better.defence = tested_defence(before_, better, after_, *reply.wins, what_if_);
        reason_.cause = cause_of(reply.move(), *reply.wins);
        if (!reason_.better.defence && !is_in_check(board_after(before_, better)) &&
            !reason_.better.wins && !reply.wins->mate_in && is_always_played)
            reply.wins.reset();
    }

    void keep_what_differs(Idea& reply) {
        const Board instead = board_after(before_, best_.moves.front());
        const Idea alike = idea_of(instead, rest_of(best_), what_if_);
        std::erase_if(reply.targets, [&](PlacedPiece target) {
            return std::ranges::count(alike.targets, target) > 0;
        });
        std::erase_if(reply.features, [&](const Feature& feature) {
            return std::ranges::count(alike.features, feature.kind, &Feature::kind) > 0;
        });
        if (!alike.follow_up.empty() || alike.has_own_point())
            reply.follow_up.clear();
        if (alike.threat)
            reply.threat.reset();
    }

    /// A reply that wins nothing yet: how does the better move meet it, and what allowed it?
    void test_plan(const Idea& reply) {
        const Move better = best_.moves.front();
        const Board instead = board_after(before_, better);
        const Tactic plan{{reply.move()}, std::nullopt, {}, {{Theme::fork, 0, reply.targets}}};
        const Defence defence = defence_by(before_, better, after_, plan);
        if (defence.kind < Defence::Kind::guards || loses_its_piece(instead, reply.move()) ||
            (!is_in_check(instead) && !can_play(instead, reply.move())))
            reason_.better.defence = defence;
        if (const auto cause = guard_given_up(reply.move(), reply.move().to);
            cause && !is_in_check(before_) &&
            (loses_its_piece(after_passing(before_), reply.move()) ||
             (after_.at(reply.move().to) != nullptr &&
              exchange_gain(after_, reply.move().to) > exchange_gain(before_, reply.move().to))))
            reason_.cause = cause;
        if (const auto threat = threat_on(before_, what_if_);
            threat && threat->line.front() == reply.move())
            reason_.cause = {Cause::Kind::ignores_threat};
        if (!reason_.cause)
            reason_.cause = line_opened(reply.move());
    }

    static bool loses_its_piece(const Board& board, Move move) {
        if (!can_play(board, move) || board.castling_wing(move))
            return false;
        const Piece* victim = board.victim_of(move);
        return exchange_gain(board_after(board, move), move.to) >
               (victim == nullptr ? 0 : worth_of(*victim));
    }

    /// Whether captures were made in the wrong order, so that the recapture takes away what the
    /// better move would have won.
    void look_for_lost_chance(Idea& reply) {
        const auto& chance = reason_.better.wins;
        if (!chance ||
            !after_.holds(chance->line.front().from, before_.at(chance->line.front().from)->man()))
            return;
        if (const auto defence = tested_defence(after_, reply.move(), before_, *chance, what_if_);
            defence && defence->kind < Defence::Kind::keeps_guard &&
            !(is_in_check(after_) && after_.at(reply.move().from)->kind() == PieceKind::king))
            reply.defence = defence;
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

    /// Would the tactic have worked without the move? If not, what did the move change?
    std::optional<Cause> cause_of(Move reply, const Tactic& tactic) const {
        const Piece& moved = *after_.at(before_.destination_of(move_));
        const Square focus = focus_of(after_, tactic);
        if (reply.to == moved.square())
            return std::nullopt;
        const auto earlier = is_in_check(before_)
                                 ? std::nullopt
                                 : tactic_of(after_passing(before_), reply, what_if_);
        if (earlier && earlier->points() >= std::min(tactic.points(), tactic.mate_in ? 100 : 2) &&
            (tactic.line.size() <= 3 || tactic.mate_in || earlier->prey == tactic.prey)) {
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

    bool only_better_move_develops() const {
        const auto develops = [](const Feature& feature) {
            return feature.kind == Feature::Kind::develops ||
                   feature.kind == Feature::Kind::castles;
        };
        return before_.victim_of(move_) == nullptr && !is_in_check(before_) &&
               std::ranges::any_of(reason_.better.features, develops) &&
               std::ranges::none_of(gains_of(before_, played_), develops);
    }

    /// A concession is no reason if the reply, or the better move, is about something else.
    bool bears_on_the_play(const Feature& concession) const {
        const auto& reply = reason_.reply;
        if (concession.kind == Feature::Kind::loosens_king)
            return !reply || is_in_check(board_after(after_, reply->move())) ||
                   (reply->threat && reply->threat->mate_in) ||
                   distance(reply->move().to, after_.king_square(before_.side_to_move())) <= 2 ||
                   (!reply->features.empty() &&
                    reply->features.front().theme() == Theme::king_safety);
        if (concession.theme() != Theme::activity)
            return true;
        return reply && reply->has_own_point() ? concession.kind != Feature::Kind::blocks_own_piece
                                               : !reason_.better.has_own_point();
    }

    void look_for_concession() {
        if (reason_.cause || reason_.better.wins ||
            (reason_.reply && reason_.reply->wins && reason_.reply->wins->line.size() <= 3))
            return;
        const std::optional<Feature> own = concession_of(before_, move_);
        const std::optional<Feature> alike = concession_of(before_, best_.moves.front());
        if (own && !bears_on_the_play(*own))
            return;
        if (own && !(alike && alike->kind == own->kind))
            reason_.concession = own;
        else if (!reason_.reply && !reason_.better.is_concrete() && only_better_move_develops())
            reason_.concession = Feature{Feature::Kind::loses_time};
    }

    void name_main_point() {
        using Kind = MistakeReason::Kind;
        const Idea& better = reason_.better;
        const auto points = [](const Idea& idea) { return idea.wins ? idea.wins->points() : 0; };
        const int lost = reason_.reply ? points(*reason_.reply) : 0;
        const auto outcome = outcome_on(after_);
        reason_.kind = allows_mate(before_, played_, best_)   ? Kind::allows_mate
                       : outcome && !outcome->winner          ? Kind::draws
                       : misses_mate(before_, played_, best_) ? Kind::misses_mate
                       : lost > 0 && lost >= points(better)   ? Kind::loses
                       : better.wins                          ? Kind::misses_gain
                       : reason_.concession || (reason_.reply && reason_.reply->is_concrete()) ||
                               (is_trade() && !reason_.reply->defence)
                           ? Kind::weakens
                       : better.is_concrete() ? Kind::misses_advantage
                                              : Kind::unknown;
        if (reason_.is_about_mate())
            reason_.mate_in = (reason_.is_a_miss() ? best_ : played_).score.moves_to_mate();
        if (reason_.reply && (lost > 0 || reason_.kind == Kind::weakens))
            reason_.allowed = reason_.reply->themes();
        if (reason_.allowed.empty() && reason_.concession)
            reason_.allowed = {reason_.concession->theme()};
        // Taking the same piece in a worse way is not missing it.
        if ((better.wins || reason_.kind == Kind::misses_advantage) &&
            !(better.move().to == move_.to && before_.victim_of(move_) != nullptr))
            reason_.missed = better.themes();
    }

    const Board& before_;
    const engine::Variation& played_;
    const engine::Variation& best_;
    WhatIf& what_if_;
    Move move_;
    Board after_;
    MistakeReason reason_;
};

} // namespace

std::vector<PlacedPiece> MistakeReason::pieces() const {
    const Idea& chief = is_a_miss() || !reply ? better : *reply;
    return chief.wins && !chief.wins->matches.empty() ? chief.wins->matches.front().pieces
                                                      : chief.targets;
}

bool changes_a_mate(const Board& board, const engine::Variation& played,
                    const engine::Variation& best) {
    return allows_mate(board, played, best) ||
           (best.score.moves_to_mate() <= longest_mate_to_tell && misses_mate(board, played, best));
}

MistakeReason find_mistake_reason(const Board& board, const engine::Variation& played,
                                  const engine::Variation& best, WhatIf& what_if) {
    return ReasonFinder(board, played, best, what_if).find();
}

} // namespace heatmate::coach
