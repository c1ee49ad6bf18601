#include "coach/explain/tactic.hpp"

#include "coach/themes/position_queries.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// Removes pairs of equal captures, one by each side.
void cancel_trades(Exchange& exchange, const auto& likeness) {
    std::erase_if(exchange.won, [&](PieceKind kind) {
        const auto like = std::ranges::find(exchange.given, likeness(kind), likeness);
        const bool is_traded = like != exchange.given.end();
        if (is_traded)
            exchange.given.erase(like);
        return is_traded;
    });
}

/// An engine's line may stop short of a long mate that it has proved. A short one must be shown.
std::optional<Tactic> mate_along(const Board& board, const engine::Variation& line) {
    constexpr int longest_short_mate = 3;
    const int moves = line.score.moves_to_mate();
    if (std::ssize(line.moves) == 2 * moves - 1 &&
        is_checkmate(board_along(board, line.moves, line.moves.size())))
        return Tactic{line.moves, moves, {}, combination_in(board, line.moves).matches};
    return moves > longest_short_mate ? std::optional(Tactic{line.moves, moves}) : std::nullopt;
}

/// The first plies of a line, and the captures that follow them at once.
std::span<const Move> with_recaptures(std::span<const Move> line, std::size_t plies) {
    while (plies < line.size() && line[plies].to == line[plies - 1].to)
        ++plies;
    return line.first(plies);
}

/// The one piece that a line wins, on its square at the start.
std::optional<PlacedPiece> prey_in(const Board& board, std::span<const Move> line,
                                   const Exchange& gain) {
    const std::vector<PieceKind> won = gain.without_trades().won;
    // After a recapture, the gain is only the balance of a longer exchange.
    if (won.size() != 1 || (line.size() > 1 && is_recapture(board, line.front())))
        return std::nullopt;
    std::vector<PlacedPiece> victims;
    Board later = board;
    for (std::size_t ply = 0; ply < line.size(); later.play(line[ply++])) {
        const Piece* victim = later.victim_of(line[ply]);
        // Nor is a piece the prey if the queen is given for it, after one was won.
        const bool costs_queen = later.at(line[ply].from)->kind() == PieceKind::queen &&
                                 ply + 1 < line.size() && line[ply + 1].to == line[ply].to;
        if (victim != nullptr && victim->color() != board.side_to_move() &&
            victim->kind() == won.front() && !costs_queen)
            if (const auto square = victim->square_after(board.ply());
                square && (victim->kind() != PieceKind::pawn || square == victim->square()))
                victims.push_back({victim->colored_piece(), *square});
    }
    return victims.size() == 1 ? std::optional(victims.front()) : std::nullopt;
}

Tactic material_tactic(const Board& board, std::span<const Move> line, const Exchange& gain,
                       std::vector<ThemeMatch> matches) {
    const Move first = line.front();
    return {.line = {line.begin(), line.end()},
            .gain = gain,
            .matches = std::move(matches),
            .prey = prey_in(board, line, gain),
            .is_plain_capture = (board.victim_of(first) != nullptr || first.promotion) &&
                                std::ranges::count(line, first.to, &Move::to) == std::ssize(line)};
}

/// How many of the winner's moves after the first neither capture, check nor promote.
int quiet_moves_in(Board board, std::span<const Move> line) {
    int count = 0;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const bool is_quiet = board.victim_of(line[ply]) == nullptr && !line[ply].promotion;
        board.play(line[ply]);
        count += ply > 0 && ply % 2 == 0 && is_quiet && !is_in_check(board) ? 1 : 0;
    }
    return count;
}

/// Whether the loser gives a piece away that was in no danger, as an engine may in a bad position.
bool has_free_gift(Board board, std::span<const Move> line) {
    for (std::size_t ply = 0; ply + 1 < line.size(); board.play(line[ply++])) {
        const Move move = line[ply];
        const Piece* victim = board.victim_of(move);
        if (ply % 2 == 1 && line[ply + 1].to == move.to && move.to != line[ply - 1].to &&
            !is_in_check(board) && exchange_gain(board, move.from) == 0 &&
            worth_of(*board.at(move.from)) > (victim == nullptr ? 1 : worth_of(*victim)))
            return true;
    }
    return false;
}

/// Whether a quiet move merely attacks a piece that has a safe square, and the line leaves it
/// there.
bool could_have_fled(const Board& board, const Tactic& tactic) {
    if (!tactic.prey || tactic.line.size() != 3 || tactic.key_theme() != nullptr ||
        board.victim_of(tactic.line.front()) != nullptr)
        return false;
    const Board after = board_after(board, tactic.line.front());
    return !is_in_check(after) && hanging_pieces(after_passing(after)).size() == 1 &&
           !threatens_mate(after) && !has_no_safe_move(after, *tactic.prey);
}

/// A pawn or two that fall late in a line are the result of something else, unless the first move
/// aims at them.
bool is_by_product(const Board& board, const Tactic& tactic) {
    const std::vector<PieceKind> won = tactic.gain.without_trades().won;
    const int quiet_moves = quiet_moves_in(board, tactic.line);
    if ((quiet_moves > 1 && !tactic.gain.has_promotion) || could_have_fled(board, tactic))
        return true;
    if (tactic.gain.has_promotion || tactic.is_plain_capture || tactic.gain.points > 2 ||
        (tactic.prey && won.front() != PieceKind::pawn && tactic.line.size() <= 5))
        return false;
    const Move first = tactic.line.front();
    const Board after = board_after(board, first);
    const bool is_aimed_at =
        tactic.prey && attacks(after, *after.at(board.destination_of(first)), tactic.prey->square);
    if (tactic.line.size() > longest_line_to_read && tactic.gain.points < 2)
        return true;
    if (tactic.key_theme() != nullptr)
        return false;
    const bool is_forcing = board.victim_of(first) != nullptr || is_in_check(after);
    // An engine may let a pawn go that is merely attacked, though it could be guarded.
    if (is_aimed_at)
        return !is_forcing && tactic.line.size() == 3 && tactic.gain.points < 2;
    return quiet_moves > 0 || (!is_forcing && (tactic.gain.points < 2 || !tactic.prey));
}

/// The first capture of a line, if that wins nearly all that the line does.
std::optional<Tactic> plain_capture_in(const Board& board, std::span<const Move> line,
                                       const Combination& combination) {
    const std::span<const Move> captures = with_recaptures(line, 1);
    const Exchange gain = exchange_in(board, captures);
    const int whole = exchange_in(board, settled_part(board, line)).points;
    const Board after = board_along(board, line, captures.size());
    if (board.victim_of(line.front()) == nullptr || combination.plies <= captures.size() ||
        gain.points < (captures.size() == 1 ? 1 : 2) || std::abs(gain.points - whole) > 1 ||
        whole < 1 || (captures.size() % 2 == 1 && exchange_gain(after, line.front().to) > 0))
        return std::nullopt;
    return material_tactic(
        board, captures, gain,
        {{Theme::hanging_piece,
          0,
          {placed(*board.victim_of(line.front())), placed(*board.at(line.front().from))}}});
}

} // namespace

Exchange Exchange::without_trades() const {
    Exchange rest = *this;
    cancel_trades(rest, std::identity());
    cancel_trades(rest, [](PieceKind kind) { return points_of(kind); });
    return rest;
}

Exchange exchange_in(Board board, std::span<const Move> line) {
    const Color side = board.side_to_move();
    const Ply start = board.ply();
    const Piece* just_lost = last_victim(board);
    Exchange exchange{.points = -material_lead(board, side)};
    for (const Move move : line) {
        if (const Piece* victim = board.victim_of(move)) {
            const bool is_new = !victim->square_after(start);
            (victim->color() == side ? exchange.given : exchange.won)
                .push_back(is_new ? PieceKind::pawn : victim->kind());
            if (just_lost != nullptr && victim->color() != side && victim->last_change() == start) {
                exchange.given.push_back(just_lost->kind());
                exchange.points -= points_of(just_lost->kind());
            }
        }
        exchange.has_promotion |= move.promotion && board.side_to_move() == side;
        board.play(move);
    }
    exchange.points += material_lead(board, side);
    return exchange;
}

int material_swing(Board board, std::span<const Move> line) {
    const Color side = board.side_to_move();
    const int before = material_lead(board, side);
    for (const Move move : settled_part(board, line))
        board.play(move);
    return material_lead(board, side) - before;
}

const ThemeMatch* Tactic::key_theme() const {
    const std::vector<PieceKind> won = gain.without_trades().won;
    for (const ThemeMatch& match : matches) {
        const bool is_about_prey =
            match.theme == Theme::trapped_piece || (match.theme == Theme::pin && !match.square);
        const auto is_won = [&](PlacedPiece piece) {
            return std::ranges::any_of(won, [&](PieceKind kind) {
                return points_of(kind) == points_of(piece.piece.kind);
            });
        };
        // A piece that falls to a lesser pinner is the point, whatever is traded afterwards.
        const bool outweighs_pinner =
            match.theme == Theme::pin &&
            points_of(match.pieces.front().piece.kind) > points_of(match.pieces.back().piece.kind);
        const bool explains_nothing =
            match.theme == Theme::hanging_piece || match.theme == Theme::promotion ||
            match.theme == Theme::intermezzo ||
            (is_about_prey && !outweighs_pinner && !is_won(match.pieces[0]) &&
             !is_won(match.pieces[std::min<std::size_t>(1, match.pieces.size() - 1)]));
        if (match.ply <= 2 && !explains_nothing)
            return &match;
    }
    return nullptr;
}

std::vector<Theme> Tactic::themes() const {
    std::vector<Theme> all(matches.size());
    std::ranges::transform(matches, all.begin(), &ThemeMatch::theme);
    return all.empty() && mate_in ? std::vector{Theme::mate} : all;
}

std::optional<Tactic> tactic_in(const Board& board, const engine::Variation& line) {
    if (line.moves.empty() || line.score.is_mated())
        return std::nullopt;
    if (line.score.is_mating())
        return mate_along(board, line);
    Combination combination = combination_in(board, line.moves);
    if (combination.plies == 0)
        return std::nullopt;
    if (auto capture = plain_capture_in(board, line.moves, combination))
        return capture;
    // What is given back later was not really won.
    const Exchange early = exchange_in(board, with_recaptures(line.moves, combination.plies));
    const Exchange settled = exchange_in(board, settled_part(board, line.moves));
    const Exchange gain =
        early.points > 0 && early.points <= settled.points + (settled.points >= 2 ? 1 : 0)
            ? early
            : settled;
    if (gain.points <= 0)
        return std::nullopt;
    const std::size_t plies =
        gain.points == early.points ? combination.plies : settled_part(board, line.moves).size();
    MoveList moves(line.moves.begin(), line.moves.begin() + static_cast<std::ptrdiff_t>(plies));
    while (moves.size() > combination.plies &&
           board_along(board, moves, moves.size() - 1).victim_of(moves.back()) == nullptr &&
           !moves.back().promotion)
        moves.pop_back();
    Tactic tactic = material_tactic(board, moves, gain, std::move(combination.matches));
    const bool is_unproved =
        is_by_product(board, tactic) || (!tactic.is_self_evident() && !tactic.gain.has_promotion &&
                                         has_free_gift(board, tactic.line));
    return is_unproved ? std::nullopt : std::optional(std::move(tactic));
}

std::optional<Tactic> tactic_of(const Board& board, Move move, WhatIf& what_if) {
    if (!can_play(board, move))
        return std::nullopt;
    return tactic_in(board, what_if.continued(board, {move}));
}

std::optional<Move> plainest_capture(const Board& board) {
    const PieceList hanging = hanging_pieces(board);
    if (hanging.empty())
        return std::nullopt;
    const Square square = hanging.front()->square();
    const MoveList captures = legal_moves_to(
        board, attackers_of(board, square, board.side_to_move()).front()->kind(), square);
    return captures.empty() ? std::nullopt : std::optional(captures.front());
}

bool is_about_as_good(const engine::Variation& candidate, const engine::Variation& best) {
    const int margin = 30 + std::abs(best.score.centipawns()) / 6;
    return candidate.moves.size() > 1 &&
           candidate.score.centipawns() + margin >= best.score.centipawns();
}

engine::Variation plainest_line(const Board& board, const engine::Variation& line,
                                WhatIf& what_if) {
    const std::optional<Move> capture = plainest_capture(board);
    if (line.score.is_mate() || !capture || capture->to == line.moves.front().to)
        return line;
    const engine::Variation plain = what_if.continued(board, {*capture});
    if (!is_about_as_good(plain, line))
        return line;
    const auto gain = tactic_in(board, plain);
    const auto other_gain = tactic_in(board, line);
    const bool is_overshadowed = gain && other_gain && other_gain->key_theme() != nullptr &&
                                 other_gain->points() > gain->points() + 1;
    return gain && !is_overshadowed ? engine::Variation{line.score, plain.moves} : line;
}

std::optional<Tactic> threat_on(const Board& board, WhatIf& what_if) {
    constexpr std::size_t longest_threat = 5;
    if (is_in_check(board))
        return std::nullopt;
    const Board passed = after_passing(board);
    std::optional<Tactic> threat = tactic_in(passed, what_if.best_line(passed));
    if (!threat || threat->line.size() > longest_threat)
        return std::nullopt;
    // A quiet move that wins only later is a plan, and no threat.
    const Move move = threat->line.front();
    const bool is_forcing =
        passed.victim_of(move) != nullptr || is_in_check(board_after(passed, move));
    return is_forcing || threat->line.size() <= 3 ? threat : std::nullopt;
}

} // namespace heatmate::coach
