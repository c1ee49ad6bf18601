#include "coach/verdict.hpp"

#include "bots/tablebase_folders.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// The start of an idea's line, just long enough to show its point.
MoveList shown_part_of(const Idea& idea) {
    constexpr std::size_t plies_without_tactic = 3;
    MoveList line = idea.line.moves;
    line.resize(std::min(line.size(), idea.wins ? idea.wins->line.size() : plies_without_tactic));
    return line;
}

/// An engine may choose a mysterious move where a master plays a natural one that is as good. That
/// one teaches more.
std::optional<engine::Variation> natural_alternative(const Board& board, const MoveVerdict& verdict,
                                                     WhatIf& what_if) {
    const Idea& better = verdict.reason->better;
    if (better.has_own_point() || (better.defence && better.defence->kind < Defence::Kind::other))
        return std::nullopt;
    const std::optional<Move> move = what_if.master_move(board);
    if (!move || move == better.move() || move == verdict.move)
        return std::nullopt;
    const engine::Variation line = what_if.continued(board, {*move});
    const double as_good = std::min(2.5, verdict.drop / 5);
    if (drop_between(what_if.continued(board, {better.move()}).score, line.score) > as_good ||
        drop_between(verdict.best.score, line.score) > 2 * as_good || line.score.is_mate())
        return std::nullopt;
    return engine::Variation{verdict.best.score, line.moves};
}

std::optional<std::pair<engine::Wdl, engine::Wdl>> result_change_by(const Board& board, Move move) {
    const auto entry = tablebase_entry_of({board.setup(), {}});
    if (!entry || !entry->result.is_certain)
        return std::nullopt;
    const auto& after = std::ranges::find(entry->moves, move, &engine::TablebaseMove::move)->result;
    if (!after || !after->is_certain || by_the_rules(after->wdl) >= by_the_rules(entry->result.wdl))
        return std::nullopt;
    return std::pair(entry->result.wdl, after->wdl);
}

} // namespace

MoveVerdict judge(const Board& board, Move move, engine::Variation best, engine::Variation reply,
                  WhatIf what_if) {
    MoveVerdict verdict{move, std::move(best), std::move(reply)};
    // If the engine's own move turns out worse than it thought, that is no fault of the player.
    if (verdict.best.moves.empty() || verdict.best.moves.front() == move)
        return verdict;
    verdict.drop = drop_between(verdict.best.score, -verdict.reply.score);
    verdict.judgement = judgement_of(verdict.best.score, -verdict.reply.score);
    if (verdict.judgement != MoveClassification::sound)
        if (engine::Variation plain = plainest_line(board, verdict.best, what_if);
            plain.moves.front() != move)
            verdict.best = std::move(plain);
    if (verdict.judgement != MoveClassification::sound ||
        changes_a_mate(board, verdict.played_line(), verdict.best))
        verdict.reason = find_mistake_reason(board, verdict.played_line(), verdict.best, what_if);
    if (verdict.reason && !verdict.best.score.is_mate())
        if (auto natural = natural_alternative(board, verdict, what_if)) {
            verdict.best = *std::move(natural);
            verdict.reason =
                find_mistake_reason(board, verdict.played_line(), verdict.best, what_if);
        }
    if (verdict.reason)
        verdict.result_change = result_change_by(board, move);
    verdict.what_ifs = what_if.answers();
    return verdict;
}

MoveList refutation_in(const MoveVerdict& verdict) {
    const bool is_explained = verdict.reason && verdict.reason->reply;
    return joined_line(
               verdict.move,
               {{}, shown_part_of(is_explained ? *verdict.reason->reply : Idea{verdict.reply})})
        .moves;
}

MoveList improvement_in(const MoveVerdict& verdict) {
    return shown_part_of(verdict.reason ? verdict.reason->better : Idea{verdict.best});
}

std::vector<ArrowOrCircle> arrows_for(const MoveVerdict& verdict) {
    std::vector<ArrowOrCircle> arrows;
    const auto add = [&](ArrowOrCircle::Hue hue, Move move) {
        arrows.push_back({hue, move.from, move.to});
    };
    if (const auto& reply = verdict.reason->reply;
        reply && (reply->wins || !verdict.reason->is_a_miss())) {
        add(ArrowOrCircle::Hue::red, reply->move());
        if (reply->threat)
            add(ArrowOrCircle::Hue::yellow, reply->threat->line.front());
    }
    add(ArrowOrCircle::Hue::green, verdict.best.moves.front());
    return arrows;
}

} // namespace heatmate::coach
