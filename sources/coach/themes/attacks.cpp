#include "rules/attacks.hpp"

#include "coach/themes/tactical_move.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

bool has_way_out(const Board& board, const Piece& piece) {
    return std::ranges::any_of(legal_moves_from(board, piece.square()), [&board](Move move) {
        const Piece* victim = board.victim_of(move);
        const Board fled = board_after(board, move);
        return exchange_gain(fled, move.to) <= (victim == nullptr ? 0 : worth_of(*victim));
    });
}

/// Whether the victim of a capture that follows an even trade could as well have been taken at
/// once.
bool hangs_throughout(const TacticalMove& blow) {
    const Color winner = blow.start.side_to_move();
    return blow.start.at(blow.move.to) != nullptr &&
           material_lead(blow.before, winner) >= material_lead(blow.start, winner) &&
           exchange_gain(blow.start, blow.move.to) >= exchange_gain(blow.before, blow.move.to);
}

bool is_pawn(const Piece* piece) {
    return piece->kind() == PieceKind::pawn;
}

/// What a piece attacks that it would pay to take.
PieceList targets_of(const Board& board, const Piece& hunter) {
    PieceList targets = board.pieces_in_play(opposite(hunter.color()));
    std::erase_if(targets, [&](const Piece* prey) {
        return !attacks(board, hunter, prey->square()) ||
               (!threatens(board, hunter, *prey) &&
                (is_in_check(board) || exchange_gain(board, prey->square()) == 0));
    });
    return targets;
}

} // namespace

std::optional<ThemeMatch> hanging_piece_in(const TacticalMove& blow) {
    const Piece* victim = blow.before.victim_of(blow.move);
    // What defends a pawn does not help against en passant, which lands on another square.
    if (victim == nullptr || victim->square() != blow.move.to || is_checkmate(blow.after))
        return std::nullopt;
    // It may be taken a move later, but it must hang from the start.
    const Ply delay = blow.before.ply() - blow.start.ply();
    if (delay > 2 ||
        (delay > 0 && last_victim(blow.before) != nullptr && !hangs_throughout(blow)) ||
        victim->square_after(blow.start.ply()) != blow.move.to ||
        exchange_gain(blow.start, blow.move.to) == 0)
        return std::nullopt;
    const int gain = worth_of(*victim) - exchange_gain(blow.after, blow.move.to);
    const Piece* traded = last_victim(blow.before);
    const bool takes_back =
        traded != nullptr && traded->square_after(blow.before.ply() - 1) == blow.move.to;
    // In a longer line, it is not the point to take back, nor to pick up a pawn on the way.
    const bool is_whole_point =
        !blow.sequel || (!takes_back && blow.sequel->move.to == blow.move.to);
    if (gain <= (is_whole_point ? 0 : takes_back ? worth_of(*traded) : 1))
        return std::nullopt;
    const PieceList pieces{victim, blow.before.at(blow.move.from)};
    if (!is_attacked(blow.after, blow.move.to, victim->color()) &&
        !is_attacked(blow.start, blow.move.to, victim->color()))
        return blow.found(Theme::hanging_piece,
                          "a free " + name_of(victim->kind()) + " on " + name_of(blow.move.to), "",
                          pieces);
    return blow.found(Theme::hanging_piece, "a winning capture of " + describe(*victim),
                      worth_of(*victim) > worth_of(*pieces[1])
                          ? the(*victim) + " is worth more than " + the(*pieces[1]) +
                                " that takes it"
                          : the(*victim) + " is not defended well enough",
                      pieces);
}

std::optional<ThemeMatch> fork_in(const TacticalMove& blow) {
    const Piece& striker = blow.striker();
    for (const auto [hunter, prey] : blow.catches) {
        // To take the striker at a loss is to give in to it.
        const bool gives_in = blow.is_striker_taken() && prey == &blow.answerer() &&
                              worth_of(*prey) > worth_of(striker);
        PieceList targets = targets_of(blow.after, striker);
        if (std::ranges::count(targets, prey) == 0 ? !gives_in
                                                   : blow.is_striker_taken() && !gives_in)
            continue;
        // A second pawn counts only where a quiet move aims at nothing else.
        const bool is_for_pawns =
            blow.before.victim_of(blow.move) == nullptr && std::ranges::all_of(targets, is_pawn);
        std::erase_if(targets, [&, caught = prey](const Piece* other) {
            return other != caught && is_pawn(other) && !is_for_pawns;
        });
        const bool is_single = targets.size() == 1;
        if (targets.empty() ||
            (is_single && (is_in_check(blow.after) || !threatens_mate(blow.after))))
            continue;
        const std::string how = the(striker) + " attacks " + the(targets) +
                                (is_single ? " and threatens mate" : "") + " at once";
        std::erase(targets, prey);
        targets.insert(targets.begin(), {prey, &striker});
        return blow.found(Theme::fork, "a fork on " + name_of(striker.square()), how, targets);
    }
    return std::nullopt;
}

std::optional<ThemeMatch> trapped_piece_in(const TacticalMove& blow) {
    for (const auto [hunter, prey] : blow.catches)
        if (prey->kind() != PieceKind::pawn && !is_in_check(blow.after) &&
            !pin_on(blow.after, *prey) && exchange_gain(blow.after, prey->square()) > 0 &&
            !has_way_out(blow.after, *prey))
            return blow.won_by(Theme::trapped_piece,
                               the(*prey) + " is attacked, and has no safe square",
                               {prey, hunter, &blow.striker()});
    return std::nullopt;
}

std::optional<ThemeMatch> intermezzo_in(const TacticalMove& blow) {
    const Piece* lost = last_victim(blow.before);
    if (lost == nullptr || !blow.sequel ||
        (!is_in_check(blow.after) && blow.before.victim_of(blow.move) == nullptr))
        return std::nullopt;
    const Move retaking = blow.sequel->move;
    if (lost->square_after(blow.before.ply() - 1) != retaking.to || blow.move.to == retaking.to ||
        blow.sequel->answer.to == retaking.to || blow.sequel->before.at(retaking.to) == nullptr ||
        !is_attacked(blow.before, retaking.to, lost->color()))
        return std::nullopt;
    return blow.found(Theme::intermezzo, name_of(Theme::intermezzo),
                      the(blow.striker()) + (is_in_check(blow.after) ? " checks" : " captures") +
                          " first, and there is still time to take back on " + name_of(retaking.to),
                      {blow.after.at(retaking.to), &blow.striker()});
}

std::optional<ThemeMatch> promotion_in(const TacticalMove& blow) {
    if (!blow.move.promotion)
        return std::nullopt;
    return blow.found(Theme::promotion, "a promotion on " + name_of(blow.move.to),
                      "the pawn becomes a " + name_of(*blow.move.promotion),
                      {blow.before.at(blow.move.from)});
}

} // namespace heatmate::coach
