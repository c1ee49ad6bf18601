#include "coach/themes/tactical_move.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"

namespace heatmate::coach {

namespace {

/// Whether the move has opened a sliding piece's line to a square.
bool uncovers(const TacticalMove& tactic, const Piece& slider, Square target) {
    return &slider != &tactic.moved_piece() && !tactic.before.castling_wing(tactic.move) &&
           is_between(tactic.move.from, slider.square(), target) &&
           attacks(tactic.after, slider, target);
}

} // namespace

std::optional<ThemeMatch> pinned_prey_in(const TacticalMove& tactic) {
    for (const auto [attacker, target] : tactic.later_captures) {
        const auto pin = pin_on(tactic.after, *target);
        if (pin && !is_in_check(tactic.after) &&
            exchange_gain(tactic.after, target->square()) > 0 &&
            attacks(tactic.after, tactic.moved_piece(), target->square()))
            return tactic.found(Theme::pin, {target, pin->shielded, pin->pinner});
    }
    return std::nullopt;
}

std::optional<ThemeMatch> pinned_defender_in(const TacticalMove& tactic) {
    const Piece& moved_piece = tactic.moved_piece();
    for (const Piece* defender :
         attackers_of(tactic.after, moved_piece.square(), tactic.after.side_to_move())) {
        const auto pin = pin_on(tactic.after, *defender);
        if (!pin || pin->pinner == &moved_piece ||
            !threatens(tactic.after, *defender, moved_piece) ||
            (tactic.is_moved_piece_taken() && &tactic.replying_piece() != defender))
            continue;
        return tactic.found(Theme::pin, {defender, pin->shielded, pin->pinner},
                            moved_piece.square());
    }
    return std::nullopt;
}

std::optional<ThemeMatch> skewer_in(const TacticalMove& tactic) {
    for (const auto [attacker, target] : tactic.later_captures) {
        const Piece& front = tactic.replying_piece();
        if (attacker == &tactic.moved_piece() && worth_of(front) >= worth_of(*target) &&
            piece_behind(tactic.after, *attacker, front) == target &&
            tactic.follow_up->move.to == target->square() &&
            tactic.follow_up->answer.to != target->square())
            return tactic.found(Theme::skewer, {&front, target});
    }
    return std::nullopt;
}

std::optional<ThemeMatch> discovered_attack_in(const TacticalMove& tactic) {

    for (const auto [attacker, target] : tactic.later_captures)
        if (uncovers(tactic, *attacker, target->square()) &&
            tactic.follow_up->move == Move{attacker->square(), target->square()} &&
            tactic.follow_up->answer.to != target->square())
            return tactic.found(Theme::discovered_attack, {attacker, target});
    const Piece& king = *tactic.after.at(tactic.after.king_square(tactic.after.side_to_move()));
    for (const Piece* checker : checkers_on(tactic.after))
        if (uncovers(tactic, *checker, king.square()))
            return tactic.found(Theme::discovered_attack, {checker, &king});
    // Of the two pieces that come under attack, the one that is saved may be the slider's.
    if (tactic.later_captures.empty() ||
        tactic.later_captures.front().attacker != &tactic.moved_piece())
        return std::nullopt;
    const Piece& saved = tactic.replying_piece();
    const Piece& target = *tactic.later_captures.front().target;
    for (const Piece* slider :
         attackers_of(tactic.after, saved.square(), tactic.moved_piece().color()))
        if (&saved != &target && uncovers(tactic, *slider, saved.square()) &&
            threatens(tactic.after, *slider, saved) &&
            attacks(tactic.after, tactic.moved_piece(), target.square()))
            return tactic.found(Theme::discovered_attack, {slider, &saved});
    return std::nullopt;
}

std::optional<ThemeMatch> double_check_in(const TacticalMove& tactic) {
    const PieceList checkers = checkers_on(tactic.after);
    if (checkers.size() < 2)
        return std::nullopt;
    return tactic.found(Theme::double_check, checkers);
}

} // namespace heatmate::coach
