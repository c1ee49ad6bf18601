#include "coach/explain/idea.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

std::vector<PlacedPiece> new_targets(const Board& board, Move move) {
    const Board after = board_after(board, move);
    const Piece& piece = *after.at(board.destination_of(move));
    PieceList targets = after.pieces_in_play(after.side_to_move());
    std::erase_if(targets, [&](const Piece* target) {
        const Square square = target->square();
        const auto is_threat = [&](const Piece* attacker) {
            return threatens(after, *attacker, *target);
        };
        const bool can_be_won =
            is_in_check(after)
                ? target->kind() != PieceKind::king &&
                      std::ranges::any_of(attackers_of(after, square, piece.color()), is_threat)
                : exchange_gain(after, square) > 0;
        return !can_be_won || exchange_gain(board, square) > 0 ||
               std::ranges::none_of(
                   attackers_of(after, square, piece.color()), [&](const Piece* attacker) {
                       return attacker == &piece ||
                              !attacks(board,
                                       *board.at(
                                           attacker->square_after(board.ply()).value_or(move.from)),
                                       square);
                   });
    });
    std::ranges::stable_sort(targets, std::greater(), &Piece::kind);
    return placed(targets);
}

/// A threat counts only if it would not have worked without the move.
std::optional<Tactic> new_threat(const Board& board, Move move, WhatIf& what_if) {
    std::optional<Tactic> threat = threat_on(board_after(board, move), what_if);
    const auto earlier = threat ? tactic_of(board, threat->line.front(), what_if) : std::nullopt;
    return earlier && earlier->points() >= threat->points() ? std::nullopt : threat;
}

/// The capture of the piece that has just moved, if it seems to lose nothing.
std::optional<Move> tempting_capture(const Board& board, Move move) {
    const Board after = board_after(board, move);
    const Piece* victim = board.victim_of(move);
    if (after.at(move.to) == nullptr ||
        exchange_gain(after, move.to) < (victim == nullptr ? 1 : worth_of(*victim)))
        return std::nullopt;
    for (const Piece* captor : attackers_of(after, move.to, after.side_to_move()))
        if (const MoveList captures = legal_moves_to(after, captor->kind(), move.to);
            !captures.empty())
            return captures.front();
    return std::nullopt;
}

/// Why the engine does not answer as a person would: by taking the piece, or against a threat or a
/// check with the likeliest move.
std::optional<FailedDefence> failed_defence_against(const Board& board, const Idea& idea,
                                                    WhatIf& what_if) {
    const Board after = board_after(board, idea.move());
    const bool is_plain = idea.wins && idea.wins->is_self_evident();
    const std::optional<Move> capture = tempting_capture(board, idea.move());
    const std::optional<Move> answer = capture || is_plain || !(idea.threat || is_in_check(after))
                                           ? capture
                                           : what_if.natural_answer(board, idea.move());
    if (!answer || (idea.line.moves.size() > 1 && (capture ? idea.line.moves[1].to == answer->to
                                                           : idea.line.moves[1] == *answer)))
        return std::nullopt;
    const Board answered = without_history(board_after(after, *answer));
    const Color side = board.side_to_move();
    const int owed = is_recapture(board, idea.move()) ? worth_of(*last_victim(board)) : 0;
    const auto gain_in = [&](const engine::Variation& line) {
        return material_lead(answered, side) - material_lead(board, side) - owed +
               material_swing(answered, line.moves);
    };
    engine::Variation line = what_if.best_line(answered);
    // Where the engine's defence holds on to the material and loses slowly, show a person's.
    constexpr int winning = 200;
    if (capture && gain_in(line) < 1 && line.score.centipawns() >= winning && !line.score.is_mate())
        if (const auto defence = what_if.natural_answer(answered, line.moves.front()))
            line = what_if.continued(answered, {line.moves.front(), *defence});
    const std::optional<Tactic> refutation = tactic_in(answered, line);
    // The refutation must win more than the move has given up.
    if (!refutation || !(refutation->mate_in || gain_in(line) >= (capture ? 1 : 2)) ||
        refutation->line.size() > (capture ? longest_line_to_read : 3U))
        return std::nullopt;
    return FailedDefence{*answer, *refutation};
}

std::optional<Exchange> trade_in(const Board& board, std::span<const Move> line) {
    std::size_t plies = 0;
    for (Board later = board; plies < line.size() && later.victim_of(line[plies]) != nullptr;
         later.play(line[plies++]))
        if (plies % 2 == 0 && plies > 0 && line[plies].to != line[plies - 1].to &&
            (plies + 1 == line.size() || line[plies + 1].to != line[plies].to))
            break;
    if (plies > 1 && line[1].to != line[0].to)
        plies = 1;
    Exchange trade = exchange_in(board, line.first(plies));
    // A sacrifice is no trade.
    return trade.given.empty() || trade.points < -1 ? std::nullopt : std::optional(trade);
}

Idea own_idea_of(const Board& board, const engine::Variation& line, std::optional<Tactic> wins,
                 WhatIf& what_if) {
    Idea idea{line, std::move(wins), new_targets(board, line.moves.front())};
    const bool is_taken = line.moves.size() > 1 && line.moves[1].to == idea.move().to;
    const bool is_trade = is_taken && board.victim_of(idea.move()) != nullptr;
    if (!(idea.wins && idea.wins->is_self_evident()) && !is_trade)
        idea.threat = new_threat(board, idea.move(), what_if);
    // A piece that is taken at once attacks nothing for long, but a pawn forces that capture.
    if (is_taken && (is_trade || board.at(idea.move().from)->kind() != PieceKind::pawn)) {
        idea.targets.clear();
        if (idea.threat && idea.threat->line.front().from == idea.move().to &&
            !idea.threat->mate_in)
            idea.threat.reset();
    }
    idea.failed_defence = failed_defence_against(board, idea, what_if);
    idea.trade = trade_in(board, line.moves);
    idea.features = gains_of(board, line);
    idea.is_forcing = is_taken || is_in_check(board_after(board, idea.move())) ||
                      (line.moves.size() > 1 && std::ranges::count(idea.targets, line.moves[1].from,
                                                                   &PlacedPiece::square) > 0);
    return idea;
}

/// Whether a move makes the same side's next one possible: it brings the piece, clears its way, or
/// guards its square.
bool prepares(const Board& board, Move move, Move next) {
    const Board after = board_after(board, move);
    const Piece& piece = *after.at(board.destination_of(move));
    return next.from == piece.square() || next.to == move.from ||
           is_between(move.from, next.from, next.to) ||
           (attacks(after, piece, next.to) && !attacks(board, *board.at(move.from), next.to));
}

/// The ply of the side's next free move in the line of a forcing move.
std::optional<std::size_t> ply_of_follow_up(const MoveList& moves) {
    std::size_t ply = 2;
    while (ply + 1 < moves.size() && moves[ply].to == moves[ply - 1].to) {
        if (moves[ply + 1].to != moves[ply].to)
            return std::nullopt;
        ply += 2;
    }
    return ply < moves.size() ? std::optional(ply) : std::nullopt;
}

/// The idea of a later move, if it has a point that is worth looking ahead for.
std::optional<Idea> telling_idea_of(const Board& board, const engine::Variation& line,
                                    WhatIf& what_if) {
    Idea idea = own_idea_of(board, line, tactic_in(board, line), what_if);
    if (!idea.wins || !idea.wins->is_self_evident() || idea.wins->is_plain_capture)
        idea.wins.reset();
    idea.failed_defence.reset();
    std::erase_if(idea.features, [](const Feature& feature) {
        return !feature.is_weighty() || feature.kind == Feature::Kind::joins_attack;
    });
    const bool attacks_only_a_pawn =
        idea.targets.size() == 1 && idea.targets.front().piece.kind == PieceKind::pawn;
    if (attacks_only_a_pawn && idea.features.empty() && !(idea.threat && idea.threat->points() > 1))
        return std::nullopt;
    return idea.has_own_point() ? std::optional(idea) : std::nullopt;
}

void look_for_follow_up(const Board& board, Idea& idea, WhatIf& what_if) {
    const MoveList& moves = idea.line.moves;
    if (idea.is_forcing) {
        const auto ply = ply_of_follow_up(moves);
        if (!ply)
            return;
        const auto next = moves.begin() + static_cast<std::ptrdiff_t>(*ply);
        const Board there = board_along(board, moves, *ply);
        if (auto later = telling_idea_of(there, what_if.continued(there, {*next}), what_if)) {
            std::erase_if(later->features, [&](const Feature& feature) {
                return std::ranges::count(idea.features, feature.kind, &Feature::kind) > 0;
            });
            // What it wins there may only make up for what was given on the way.
            if (later->wins && exchange_in(board, std::span(moves).first(*ply)).points < 0)
                later->wins.reset();
            idea.follow_up = {*std::move(later)};
            idea.way_to_follow_up = {moves.begin() + 1, next};
        }
        return;
    }
    // The engine's next move may depend on an answer that nobody would foresee, so pass instead.
    const Board passed = after_passing(board_after(board, idea.move()));
    const engine::Variation plan = what_if.best_line(passed);
    if (!plan.moves.empty() && prepares(board, idea.move(), plan.moves.front()))
        if (auto later = telling_idea_of(passed, plan, what_if); later && !later->wins)
            idea.follow_up = {*std::move(later)};
}

} // namespace

Board board_of_follow_up(const Board& board, const Idea& idea) {
    const Board after = board_after(board, idea.move());
    const MoveList& way = idea.way_to_follow_up;
    return way.empty() ? after_passing(after) : board_along(after, way, way.size());
}

std::vector<Theme> Idea::themes() const {
    std::vector<Theme> all = wins ? wins->themes() : std::vector<Theme>();
    if (failed_defence && wins && all.empty())
        all = failed_defence->refutation.themes();
    if (!wins && !features.empty() && features.front().is_weighty())
        all = {features.front().theme()};
    return all;
}

Idea idea_of(const Board& board, const engine::Variation& line, WhatIf& what_if) {
    std::optional<Tactic> wins = tactic_in(board, line);
    return wins ? own_idea_of(board, line, std::move(wins), what_if)
                : idea_without_gain(board, line, what_if);
}

Idea idea_without_gain(const Board& board, const engine::Variation& line, WhatIf& what_if) {
    Idea idea = own_idea_of(board, line, std::nullopt, what_if);
    // An attack that is simply parried matters only by what comes next.
    const bool is_complete =
        idea.failed_defence || (idea.is_forcing ? idea.targets.size() > 1 : idea.has_own_point());
    if (!is_complete)
        look_for_follow_up(board, idea, what_if);
    return idea;
}

std::optional<Defence> tested_defence(const Board& board, Move move, const Board& threatened,
                                      const Tactic& threat, WhatIf& what_if) {
    const Board after = board_after(board, move);
    Defence defence = defence_by(board, move, threatened, threat);
    // A check only puts the threat off.
    if (is_in_check(after) && defence.kind == Defence::Kind::other)
        return std::nullopt;
    const auto still = tactic_of(after, threat.line.front(), what_if);
    if (still && still->points() >= std::min(threat.points(), 2))
        return std::nullopt;
    if (can_play(after, defence.against))
        if (const MoveList line = what_if.continued(after, {defence.against}).moves;
            line.size() > 1 && (board_after(after, line[0]).victim_of(line[1]) != nullptr ||
                                is_in_check(board_along(after, line, 2))))
            defence.answer = line[1];
    return defence;
}

Purpose purpose_of(const Board& board, const engine::Variation& line, WhatIf& what_if) {
    Purpose purpose{threat_on(board, what_if), idea_of(board, line, what_if)};
    if (purpose.threat)
        purpose.idea.defence = tested_defence(board, line.moves.front(), after_passing(board),
                                              *purpose.threat, what_if);
    return purpose;
}

} // namespace heatmate::coach
