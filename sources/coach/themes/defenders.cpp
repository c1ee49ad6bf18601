#include "coach/themes/tactical_move.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

/// Whether the winner's next move collects, and not just by taking the piece that has answered.
bool collects(const TacticalMove& blow) {
    if (!blow.sequel || blow.sequel->move.to == blow.sequel->answer.to ||
        blow.sequel->move.to == blow.move.to)
        return false;
    const auto& [answer, before, move, after] = *blow.sequel;
    return before.victim_of(move) != nullptr || move.promotion || is_checkmate(after);
}

/// Whether a piece could take on the square of the sequel, also from behind a pawn that promotes.
bool guards(const Board& board, const Piece& piece, Move sequel) {
    return attacks(board, piece, sequel.to) ||
           (sequel.promotion && attacks(board, piece, sequel.from) &&
            piece.kind() != PieceKind::king && is_between(sequel.from, piece.square(), sequel.to));
}

/// Whether the square of the sequel has no defender left, or one too few where it had enough.
bool lacks_defenders(const TacticalMove& blow) {
    const auto& [answer, before, move, after] = *blow.sequel;
    return !is_attacked(after, move.to, after.side_to_move()) ||
           (before.at(move.to) != nullptr && blow.before.at(move.to) != nullptr &&
            exchange_gain(blow.before, move.to) == 0 && exchange_gain(before, move.to) > 0);
}

/// "the bishop on c4", or for an empty square "g7".
std::string ward_of(const TacticalMove& blow) {
    const Piece* ward = blow.sequel->before.at(blow.sequel->move.to);
    return ward != nullptr ? describe(*ward) : name_of(blow.sequel->move.to);
}

PieceList with_ward(const TacticalMove& blow, PieceList pieces) {
    if (const Piece* ward = blow.sequel->before.at(blow.sequel->move.to))
        pieces.insert(pieces.begin(), ward);
    return pieces;
}

} // namespace

std::optional<ThemeMatch> capturing_defender_in(const TacticalMove& blow) {
    const Piece* defender = blow.before.victim_of(blow.move);
    if (defender == nullptr || !collects(blow) ||
        !guards(blow.before, *defender, blow.sequel->move) || !lacks_defenders(blow))
        return std::nullopt;
    return blow.found(Theme::capturing_defender, name_of(Theme::capturing_defender),
                      "once " + describe(*defender) + " is taken, it no longer guards " +
                          ward_of(blow),
                      with_ward(blow, {defender, &blow.striker()}));
}

std::optional<ThemeMatch> deflection_in(const TacticalMove& blow) {
    if (!collects(blow) || (!blow.is_striker_taken() && !is_in_check(blow.after)))
        return std::nullopt;
    const auto& [answer, before, move, after] = *blow.sequel;
    const Piece& defender = blow.answerer();
    const Piece* gone = after.at(blow.after.destination_of(answer));
    const bool shields = move.from != blow.move.to && is_between(answer.from, move.from, move.to) &&
                         before.at(move.to) != nullptr && exchange_gain(before, move.to) > 0;
    if (gone == nullptr || (!shields && !guards(blow.after, defender, move)) ||
        attacks(after, *gone, move.to))
        return std::nullopt;
    return blow.found(Theme::deflection, name_of(Theme::deflection),
                      describe(defender) + " is drawn away from " +
                          (shields ? "shielding " : "guarding ") + ward_of(blow),
                      with_ward(blow, {&defender, &blow.striker()}));
}

std::optional<ThemeMatch> attraction_in(const TacticalMove& blow) {
    if (!blow.is_striker_taken() || blow.answerer().kind() < PieceKind::rook)
        return std::nullopt;
    const auto& [answer, before, move, after] = *blow.sequel;
    const Piece& lured = blow.answerer();
    // A check that merely comes with a capture is not what the king was lured for.
    const bool check_matters =
        before.victim_of(move) == nullptr || is_checkmate(after) || blow.catches.size() > 1;
    const bool pays = lured.kind() == PieceKind::king
                          ? check_matters
                          : std::ranges::count(blow.catches, &lured, &Catch::prey) > 0;
    if (!pays || move.to == answer.to ||
        !attacks(after, *after.at(before.destination_of(move)), answer.to))
        return std::nullopt;
    return blow.found(Theme::attraction, name_of(Theme::attraction),
                      the(blow.striker()) + " lures " + the(lured) + " to " + name_of(answer.to) +
                          ", where " + the(*before.at(move.from)) + " attacks it",
                      {&lured, &blow.striker(), before.at(move.from)});
}

} // namespace heatmate::coach
