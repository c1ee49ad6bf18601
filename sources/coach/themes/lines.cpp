#include "coach/themes/tactical_move.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"

namespace heatmate::coach {

namespace {

/// Whether the blow has cleared a slider's way to a square.
bool uncovers(const TacticalMove& blow, const Piece& slider, Square target) {
    return &slider != &blow.striker() && !blow.before.castling_wing(blow.move) &&
           is_between(blow.move.from, slider.square(), target) &&
           attacks(blow.after, slider, target);
}

std::string shielding_text(const Piece& piece, const Pin& pin) {
    return describe(piece) + " shields " + the(*pin.shielded) + " from " + the(*pin.pinner);
}

} // namespace

std::optional<ThemeMatch> pinned_prey_in(const TacticalMove& blow) {
    for (const auto [hunter, prey] : blow.catches) {
        const auto pin = pin_on(blow.after, *prey);
        if (pin && !is_in_check(blow.after) && exchange_gain(blow.after, prey->square()) > 0 &&
            attacks(blow.after, blow.striker(), prey->square()))
            return blow.won_by(Theme::pin, shielding_text(*prey, *pin) + ", so it cannot flee",
                               {prey, pin->pinner, pin->shielded, hunter});
    }
    return std::nullopt;
}

std::optional<ThemeMatch> pinned_defender_in(const TacticalMove& blow) {
    const Piece& striker = blow.striker();
    for (const Piece* defender :
         attackers_of(blow.after, striker.square(), blow.after.side_to_move())) {
        const auto pin = pin_on(blow.after, *defender);
        if (!pin || pin->pinner == &striker || !threatens(blow.after, *defender, striker) ||
            (blow.is_striker_taken() && &blow.answerer() != defender))
            continue;
        return blow.found(Theme::pin, "a pin of " + describe(*defender),
                          shielding_text(*defender, *pin) + ", so it is no real defender",
                          {defender, pin->pinner, pin->shielded, &striker});
    }
    return std::nullopt;
}

std::optional<ThemeMatch> skewer_in(const TacticalMove& blow) {
    for (const auto [hunter, prey] : blow.catches) {
        const Piece& front = blow.answerer();
        if (hunter == &blow.striker() && worth_of(front) >= worth_of(*prey) &&
            piece_behind(blow.after, *hunter, front) == prey &&
            blow.sequel->move.to == prey->square() && blow.sequel->answer.to != prey->square())
            return blow.won_by(Theme::skewer,
                               the(*hunter) + " attacks " + the(front) +
                                   ", and when that moves away, takes " + the(*prey) + " behind it",
                               {prey, hunter, &front});
    }
    return std::nullopt;
}

std::optional<ThemeMatch> discovered_attack_in(const TacticalMove& blow) {
    const auto how = [&blow](const Piece& slider, const Piece& target) {
        return the(*blow.before.at(blow.move.from)) + " steps out of the way, and " + the(slider) +
               " behind it attacks " + the(target);
    };
    for (const auto [hunter, prey] : blow.catches)
        if (uncovers(blow, *hunter, prey->square()) &&
            blow.sequel->move == Move{hunter->square(), prey->square()} &&
            blow.sequel->answer.to != prey->square())
            return blow.won_by(Theme::discovered_attack, how(*hunter, *prey),
                               {prey, hunter, &blow.striker()});
    const Piece& king = *blow.after.at(blow.after.king_square(blow.after.side_to_move()));
    for (const Piece* checker : checkers_on(blow.after))
        if (uncovers(blow, *checker, king.square()))
            return blow.found(Theme::discovered_attack, "a discovered check", how(*checker, king),
                              {&king, checker, &blow.striker()});
    // Of the two pieces that come under attack, the one that is saved may be the slider's.
    if (blow.catches.empty() || blow.catches.front().hunter != &blow.striker())
        return std::nullopt;
    const Piece& saved = blow.answerer();
    const Piece& prey = *blow.catches.front().prey;
    for (const Piece* slider : attackers_of(blow.after, saved.square(), blow.striker().color()))
        if (&saved != &prey && uncovers(blow, *slider, saved.square()) &&
            threatens(blow.after, *slider, saved) &&
            attacks(blow.after, blow.striker(), prey.square()))
            return blow.won_by(Theme::discovered_attack, how(*slider, saved),
                               {&prey, slider, &saved, &blow.striker()});
    return std::nullopt;
}

std::optional<ThemeMatch> double_check_in(const TacticalMove& blow) {
    const PieceList checkers = checkers_on(blow.after);
    if (checkers.size() < 2)
        return std::nullopt;
    return blow.found(Theme::double_check, name_of(Theme::double_check),
                      the(checkers) + " check at once, so only the king may move", checkers);
}

} // namespace heatmate::coach
