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

/// The board on which the better move is explained. A recapture usually counts as no gain. If the
/// played move went elsewhere, the history is dropped, so that the missed recapture counts as one.
Board board_for_better_move(const Board& board, Move played, Move better) {
    return played.to == better.to ? board : without_history(board);
}

/// Finds why one move is bad, by comparing it and its reply with the better move.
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
            forget_reply();
        if (!reason_.better.defence && !reason_.better.wins)
            if (const auto threat = threat_on(before_, what_if_);
                threat && !are_both_retreats_from(*threat))
                reason_.better.defence = tested_defence(before_, best_.moves.front(),
                                                        after_passing(before_), *threat, what_if_);
        if (reason_.reply)
            std::erase_if(reason_.reply->features, [](const Feature& feature) {
                return feature.kind > Feature::Kind::gains_time;
            });
        if (const auto& rescue = reason_.better.defence;
            !reason_.cause && rescue && rescue->kind == Defence::Kind::moves_target &&
            rescue->piece->piece.kind != PieceKind::pawn &&
            rescue->piece->piece.kind != PieceKind::king &&
            was_left_hanging(before_, after_, *rescue->piece))
            reason_.cause = {Cause::Kind::leaves_attacked, rescue->piece};
        look_for_concession();
        name_main_point();
        return std::move(reason_);
    }

private:
    /// Whether the played move, like the better one, takes the threatened piece to safety. Saving
    /// the piece is then no reason to prefer the better move.
    bool are_both_retreats_from(const Tactic& threat) const {
        return threat.prey && threat.prey->square == move_.from &&
               best_.moves.front().from == move_.from && !loses_its_piece(before_, move_);
    }

    /// Drops the reply, and also the cause, which only explains why that reply works.
    void forget_reply() {
        reason_.reply.reset();
        reason_.cause.reset();
    }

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

    /// Whether the reply wins more than the move has just taken elsewhere.
    bool outweighs_capture(const Tactic& tactic) const {
        const Piece* victim = before_.victim_of(move_);
        return victim == nullptr || std::ranges::count(tactic.line, move_.to, &Move::to) > 0 ||
               tactic.points() > worth_of(*victim);
    }

    /// Where the engine's reply is subtle, taking what hangs may show most of the harm too.
    void look_for_simple_capture(Idea& reply) {
        const std::optional<Move> capture = plainest_capture(after_);
        if (!capture || capture == reply.move() || before_.victim_of(move_) != nullptr ||
            best_.score.is_mate() || played_.score.is_mate())
            return;
        const engine::Variation line = what_if_.continued(after_, {*capture});
        const auto gain = tactic_in(after_, line);
        if (gain && gain->is_self_evident() &&
            -2 * line.score.centipawns() <= best_.score.centipawns() + played_.score.centipawns())
            reply = idea_of(after_, line, what_if_);
    }

    /// A move may only seem to guard a piece. Taking it anyway then teaches more than a quiet reply
    /// that is no better.
    void look_for_false_guard(Idea& reply) {
        if (after_.victim_of(reply.move()) != nullptr || played_.score.is_mate() ||
            is_in_check(before_))
            return;
        const std::optional<Move> capture = plainest_capture(after_passing(before_));
        if (!capture || !loses_its_piece(after_, *capture) || after_.victim_of(*capture) == nullptr)
            return;
        if (const engine::Variation line = what_if_.continued(after_, {*capture});
            is_about_as_good(line, reply.line))
            if (Idea sacrifice = idea_without_gain(after_, line, what_if_);
                sacrifice.failed_defence)
                reply = std::move(sacrifice);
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
        if (reply.wins && !is_evident &&
            !(is_about_material() && is_convincing(*reply.wins) && outweighs_capture(*reply.wins)))
            reply = idea_without_gain(after_, reply.line, what_if_);
        if (!reply.wins)
            look_for_simple_capture(reply);
        if (!reply.wins)
            look_for_false_guard(reply);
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
        reason_.cause = cause_of_tactic(before_, played_, *reply.wins, what_if_);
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
        reason_.cause = cause_of_plan(before_, move_, reply.move(), what_if_);
    }

    /// Whether captures were made in the wrong order, so that the recapture takes away what the
    /// better move would have won.
    void look_for_lost_chance(Idea& reply) {
        const auto& chance = reason_.better.wins;
        if (!chance || !after_.holds(chance->line.front().from,
                                     before_.at(chance->line.front().from)->colored_piece()))
            return;
        if (const auto defence = tested_defence(after_, reply.move(), before_, *chance, what_if_);
            defence && defence->kind < Defence::Kind::keeps_guard &&
            !(is_in_check(after_) && after_.at(reply.move().from)->kind() == PieceKind::king))
            reply.defence = defence;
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

    MistakeReason::Kind main_point() const {
        using enum MistakeReason::Kind;
        const auto points = [](const Idea& idea) { return idea.wins ? idea.wins->points() : 0; };
        const std::optional<Idea>& reply = reason_.reply;
        if (coach::allows_mate(before_, played_, best_))
            return allows_mate;
        if (const auto outcome = outcome_on(after_); outcome && !outcome->winner)
            return draws;
        if (coach::misses_mate(before_, played_, best_))
            return misses_mate;
        if (reply && reply->wins && points(*reply) >= points(reason_.better))
            return loses;
        if (reason_.better.wins)
            return misses_gain;
        if (reason_.cause || reason_.concession || (reply && reply->is_concrete()) ||
            (is_trade() && !reply->defence))
            return weakens;
        return reason_.better.is_concrete() ? misses_advantage : unknown;
    }

    void name_main_point() {
        using Kind = MistakeReason::Kind;
        const Idea& better = reason_.better;
        reason_.kind = main_point();
        if (reason_.is_about_mate())
            reason_.mate_in = (reason_.is_a_miss() ? best_ : played_).score.moves_to_mate();
        if (reason_.reply && (reason_.reply->wins || reason_.kind == Kind::weakens))
            reason_.allowed = reason_.reply->themes();
        // A line may be too long to be told, and still show plainly which theme was allowed.
        if (constexpr int plain_loss = 250;
            !(reason_.reply && reason_.reply->wins) && !reason_.is_a_miss() &&
            best_.score.centipawns() - played_.score.centipawns() >= plain_loss)
            if (const Tactic whole{.matches =
                                       combination_in(after_, rest_of(played_).moves).matches};
                !whole.matches.empty())
                reason_.allowed = whole.themes();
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
