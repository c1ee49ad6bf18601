#pragma once

#include "coach/themes/attack_queries.hpp"
#include "coach/themes/combination.hpp"

#include <optional>

namespace heatmate::coach {

/// A capture that a blow leads to. The pieces are those of the board just after the blow.
struct Catch {
    const Piece* hunter;
    const Piece* prey;
};

/// One of the winner's moves in a combination, with what comes of it.
struct TacticalMove {
    /// Where the combination begins.
    const Board& start;
    const Board& before;
    Move move;
    const Board& after;
    /// The winner's next two moves, where they are captures.
    std::vector<Catch> catches{};

    /// The loser's answer and the winner's next move.
    struct Sequel {
        Move answer;
        const Board& before;
        Move move;
        const Board& after;
    };
    /// None for the last blow.
    std::optional<Sequel> sequel{};

    const Piece& striker() const { return *after.at(before.destination_of(move)); }
    /// The piece that answers, where it stands before it does. There must be a sequel.
    const Piece& answerer() const { return *after.at(sequel->answer.from); }
    bool is_striker_taken() const { return sequel && sequel->answer.to == striker().square(); }
    /// The pieces may be those of any of its boards.
    ThemeMatch found(Theme theme, std::string name, std::string how, const PieceList& pieces) const;
    /// Named as "a pin that wins the queen on e6", after the first of the pieces.
    ThemeMatch won_by(Theme theme, std::string how, const PieceList& pieces) const;
};

// Each theme is one of these.

std::optional<ThemeMatch> hanging_piece_in(const TacticalMove& blow);
std::optional<ThemeMatch> fork_in(const TacticalMove& blow);
std::optional<ThemeMatch> trapped_piece_in(const TacticalMove& blow);
std::optional<ThemeMatch> intermezzo_in(const TacticalMove& blow);
std::optional<ThemeMatch> promotion_in(const TacticalMove& blow);

std::optional<ThemeMatch> pinned_prey_in(const TacticalMove& blow);
std::optional<ThemeMatch> pinned_defender_in(const TacticalMove& blow);
std::optional<ThemeMatch> skewer_in(const TacticalMove& blow);
std::optional<ThemeMatch> discovered_attack_in(const TacticalMove& blow);
std::optional<ThemeMatch> double_check_in(const TacticalMove& blow);

std::optional<ThemeMatch> capturing_defender_in(const TacticalMove& blow);
std::optional<ThemeMatch> deflection_in(const TacticalMove& blow);
std::optional<ThemeMatch> attraction_in(const TacticalMove& blow);

/// By its own name, if it has one.
std::optional<ThemeMatch> mate_in(const TacticalMove& blow);

} // namespace heatmate::coach
