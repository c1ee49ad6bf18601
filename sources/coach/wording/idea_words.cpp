// The words for what a move does: its attacks, its threats, its defence and what follows.

#include "coach/themes/position_queries.hpp"
#include "coach/wording/narrator.hpp"
#include "notation/move_text.hpp"
#include "rules/attacks.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// The piece that an attacker could win once its target has stepped aside, or null.
const Piece* skewered_behind(const Board& board, Square attacker, Square target) {
    const Piece& slider = *board.at(attacker);
    const Piece* behind =
        attacks(board, slider, target) ? piece_behind(board, slider, *board.at(target)) : nullptr;
    return behind != nullptr && behind->color() != slider.color() &&
                   behind->kind() != PieceKind::king && worth_of(*behind) > worth_of(slider)
               ? behind
               : nullptr;
}

Text trade_in_words(const Exchange& trade) {
    if (trade.won.size() == 1 && trade.won == trade.given)
        return "trades " + name_of(trade.won.front()) + "s";
    if (trade.won.size() + trade.given.size() > 3)
        return "takes " + with_articles({trade.won.front()}) + " in a series of trades";
    return "trades " + with_articles(trade.given) + " for " + with_articles(trade.won);
}

} // namespace

Text Narrator::attack_on_targets(const Board& after, const Piece& piece,
                                 std::span<const PlacedPiece> targets) const {
    const bool checks = is_in_check(after);
    if (targets.empty())
        return checks && checkers_on(after).front()->last_change() < after.ply()
                   ? "uncovers a check"
                   : "";
    const PlacedPiece first = targets.front();
    if (const auto pin = pin_on(after, *after.at(first.square)); pin && !checks)
        return "attacks " + the(first) + " while it is pinned to " + the(placed(*pin->shielded));
    if (targets.size() > 1)
        return "attacks " + the(targets.first(2)) + (checks ? " with check" : " at once");
    if (!checks && has_no_safe_move(after, first))
        return "leaves " + the(first) + " attacked and without a safe square";
    if (const Piece* behind = skewered_behind(after, piece.square(), first.square))
        return "skewers " + the(first) + " and " + the(placed(*behind)) + " behind it";
    return (attacks(after, piece, first.square) ? "attacks " : "uncovers an attack on ") +
           the(first) + (checks ? " with check" : "");
}

Text Narrator::attack(const Board& board, const Idea& idea, Lines lines) const {
    const Board after = board_after(board, idea.move());
    const std::vector<PlacedPiece>& targets = idea.targets;
    Text attacks = attack_on_targets(after, *after.at(board.destination_of(idea.move())), targets);
    if (!idea.threat)
        return attacks;
    const Move threat = idea.threat->line.front();
    const bool is_only_a_pawn = !targets.empty() && targets.front().piece.kind == PieceKind::pawn &&
                                idea.threat->points() > 2;
    const bool is_beside_the_point =
        idea.wins &&
        (idea.wins->prey == idea.threat->prey || std::ranges::count(idea.wins->line, threat) == 0);
    if (!idea.threat->mate_in && ((!targets.empty() && !is_only_a_pawn) || is_beside_the_point))
        return attacks;
    const Text aim = idea.threat->mate_in ? Text("mate")
                     : idea.threat->gain.has_promotion
                         ? Text(threat.promotion ? "to promote" : "to break through")
                         : "to win " + prize(*idea.threat, lines);
    return join_texts({attacks, "threatens " + aim +
                                    (lines == Lines::hidden
                                         ? Text()
                                         : " with " + move_text(after_passing(after), threat))},
                      " and ");
}

Text Narrator::with_follow_up(const Board& board, const Idea& idea, Lines lines,
                              std::vector<Text> clauses) const {
    if (idea.follow_up.empty())
        return join_clauses(clauses);
    const Idea& next = idea.follow_up.front();
    const Board there = board_of_follow_up(board, idea);
    const Lines brief = lines == Lines::hidden ? lines : Lines::first_moves;
    const Text does =
        next.wins ? (next.wins->mate_in ? mate(there, *next.wins, brief)
                                        : theme(there, next.move(), *next.wins->key_theme()))
                  : effects(there, next, brief);
    // A sacrifice makes no sense without what follows.
    const bool is_sacrifice = !idea.trade && !idea.way_to_follow_up.empty() &&
                              idea.way_to_follow_up.front().to == idea.move().to;
    if (does.empty() || clauses.size() > (lines == Lines::hidden      ? 0U
                                          : is_sacrifice || next.wins ? 2U
                                                                      : 1U))
        return join_clauses(clauses);
    if (lines == Lines::hidden)
        return "prepares a move that " + does;
    if (!idea.is_forcing) {
        clauses.push_back("prepares " + move_text(there, next.move()) + ", a move that " + does);
        return join_clauses(clauses);
    }
    if (clauses.empty())
        clauses.emplace_back(is_in_check(board_after(board, idea.move())) ? "gives check"
                             : board.victim_of(idea.move()) != nullptr
                                 ? "takes back"
                                 : "offers the " + name_of(board.at(idea.move().from)->kind()));
    return join_clauses(clauses) + "; after " +
           line_text(board_after(board, idea.move()), idea.way_to_follow_up) + ", " +
           move_text(there, next.move()) + " " + does;
}

Text Narrator::defence(const Board& board, const Idea& idea) const {
    using enum Defence::Kind;
    const Defence& defence = *idea.defence;
    const Text guarded = defence.piece ? the(*defence.piece) : square_text(defence.square);
    const bool trades = idea.trade && !is_recapture(board, idea.move());
    switch (defence.kind) {
    case takes_attacker:
        return trades ? "trades off " + guarded + " first" : "takes " + guarded + ", the attacker";
    case moves_target:
        if (is_in_check(board) && defence.piece->piece.kind == PieceKind::king)
            return "is the safe way out of check";
        return trades ? "trades " + guarded + " off in time"
               : is_attacked(board, idea.move().from, opposite(board.side_to_move()))
                   ? "gets " + guarded + " out of danger"
                   : "moves " + guarded + " away in time";
    case steps_aside: return "takes " + guarded + " off the dangerous line";
    case blocks: return "blocks the way to " + square_text(defence.against.to);
    case guards:
        return !defence.piece && defence.square == defence.against.to &&
                       board.at(defence.against.from) != nullptr
                   ? "takes " + guarded + " away from the " +
                         name_of(board.at(defence.against.from)->kind())
                   : "guards " + guarded;
    case gives_king_room: return "gives the king room to escape";
    case keeps_guard: return "keeps " + guarded + " guarded";
    case other: break;
    }
    return "";
}

Text Narrator::idea(const Board& board, const Idea& idea, Lines lines, const Text& lead) const {
    // Where taking the piece fails, that is the story, and the engine's way of losing is not.
    if (idea.wins && !idea.wins->mate_in && idea.failed_defence &&
        idea.failed_defence->move.to == idea.move().to && lines == Lines::shown &&
        board.victim_of(idea.move()) != nullptr)
        return "takes " + the(placed(*board.victim_of(idea.move())));
    if (idea.wins && idea.wins->is_plain_capture && idea.wins->key_theme() == nullptr &&
        idea.wins->line.size() == 1 && idea.wins->points() < 3 && !idea.targets.empty() &&
        idea.targets.front().piece.kind != PieceKind::pawn)
        return join_clauses({tactic(board, *idea.wins, lines), attack(board, idea, lines)});
    if (idea.wins)
        return tactic(board, *idea.wins, lines, attack(board, idea, lines));
    const Text saves = idea.defence ? defence(board, idea) : Text();
    std::vector<Text> clauses{lead};
    const bool is_weak_defence = idea.defence && idea.defence->kind == Defence::Kind::keeps_guard;
    const bool is_told = idea.defence && (idea.defence->kind == Defence::Kind::takes_attacker ||
                                          (idea.defence->kind == Defence::Kind::moves_target &&
                                           idea.trade && !is_recapture(board, idea.move())));
    if (const Piece* victim = board.victim_of(idea.move()); victim != nullptr && !is_told)
        clauses.push_back(
            is_recapture(board, idea.move())
                ? "takes back" +
                      (subject_ ? "" : " with the " + name_of(board.at(idea.move().from)->kind()))
            : idea.trade ? trade_in_words(*idea.trade)
                         : "takes " + the(placed(*victim)));
    if (!is_weak_defence)
        clauses.push_back(saves);
    return effects(board, idea, lines, std::move(clauses));
}

Text Narrator::effects(const Board& board, const Idea& idea, Lines lines,
                       std::vector<Text> clauses) const {
    const Color side = board.side_to_move();
    const Text attacks = attack(board, idea, lines);
    clauses.push_back(attacks);
    if (idea.defence && idea.defence->kind == Defence::Kind::keeps_guard)
        clauses.push_back(defence(board, idea));
    std::erase(clauses, Text());
    // A light feature is told only for want of something better.
    const bool has_better = !attacks.empty() || !idea.follow_up.empty() ||
                            (!idea.features.empty() && idea.features.front().is_weighty());
    for (const Feature& gain : idea.features) {
        const bool is_vague =
            gain.kind == Feature::Kind::joins_attack || gain.kind == Feature::Kind::trades_attacker;
        const bool is_needless = (gain.kind == Feature::Kind::pins && !idea.targets.empty()) ||
                                 (is_vague && !attacks.empty());
        // These say what becomes of the one piece that the last clause has attacked.
        const bool is_outcome = gain.kind == Feature::Kind::drives_back ||
                                gain.kind == Feature::Kind::dislodges ||
                                gain.kind == Feature::Kind::gains_time;
        if (is_outcome ? idea.targets.size() == 1 && clauses.back() == attacks &&
                             (gain.is_weighty() || idea.follow_up.empty())
                       : clauses.size() < 2 && (gain.is_weighty() || !has_better) && !is_needless)
            clauses.push_back(feature(gain, side));
    }
    return with_follow_up(board, idea, lines, std::move(clauses));
}

Text Narrator::failed_defence(const Board& board, const Idea& idea) const {
    if (!idea.failed_defence)
        return "";
    const auto& [move, refutation] = *idea.failed_defence;
    const Board after = board_after(board, idea.move());
    const Board answered = board_after(after, move);
    const bool takes_it = move.to == idea.move().to;
    const Piece* victim = answered.victim_of(refutation.line.front());
    const bool is_plain = refutation.is_self_evident() && !refutation.mate_in;
    // What follows a capture much later is not forced enough to be told.
    const Text does =
        victim != nullptr && !refutation.is_self_evident() && refutation.line.size() > 3
            ? "takes " + the(placed(*victim))
            : tactic(answered, refutation, is_plain ? Lines::first_moves : Lines::shown);
    return (!takes_it                                 ? "The natural reply "
            : board.victim_of(idea.move()) != nullptr ? "Taking back with "
                                                      : "Taking it with ") +
           move_text(after, move) + " fails to " + move_text(answered, refutation.line.front()) +
           ", which " + does + ".";
}

} // namespace heatmate::coach
