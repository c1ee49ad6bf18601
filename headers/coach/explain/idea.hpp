#pragma once

#include "coach/explain/defence.hpp"
#include "coach/explain/features.hpp"

namespace heatmate::coach {

/// An answer that a person would try, and the line that refutes it.
struct FailedDefence {
    Move move;
    Tactic refutation;
};

/// What a move does. The same facts explain a refutation, a better move, a good move and a hint.
struct Idea {
    /// The move, and the best play after it.
    engine::Variation line;
    /// What it wins by force.
    std::optional<Tactic> wins{};
    /// The pieces that it newly attacks and could win, the most valuable first.
    std::vector<PlacedPiece> targets{};
    /// What it newly threatens.
    std::optional<Tactic> threat{};
    std::optional<FailedDefence> failed_defence{};
    /// The even trade or the recapture that it begins.
    std::optional<Exchange> trade{};
    std::vector<Feature> features{};
    /// Whether the answer in its line is forced: it takes the piece, meets a check or saves a
    /// target.
    bool is_forcing = false;
    /// The later move of its line that it prepares or leads to by force, if that has a point which
    /// the move alone lacks. It is a vector of at most one, since a struct cannot contain itself.
    std::vector<Idea> follow_up{};
    /// The answer and the recaptures that come before the follow-up. None if it is what the side
    /// would play with a second move in a row.
    MoveList way_to_follow_up{};
    /// The opponent's move that it meets. The caller knows which one matters, and sets it.
    std::optional<Defence> defence{};

    Move move() const { return line.moves.front(); }
    /// Whether it has a point that a mistake can be blamed for.
    bool is_concrete() const { return has_own_point() || !follow_up.empty(); }
    bool has_own_point() const {
        return wins || threat || failed_defence || !targets.empty() ||
               (!features.empty() && features.front().is_weighty());
    }
    std::vector<Theme> themes() const;
};

/// The position in which the follow-up of a move is played.
Board board_of_follow_up(const Board& board, const Idea& idea);

/// Finds the idea of the first move of a line, which must have one.
Idea idea_of(const Board& board, const engine::Variation& line, WhatIf& what_if);

/// The same for a line whose gain of material is not to be believed, or is beside the point.
Idea idea_without_gain(const Board& board, const engine::Variation& line, WhatIf& what_if);

/// How a move meets a tactic, if the tactic no longer works after it. See `defence_by`.
std::optional<Defence> tested_defence(const Board& board, Move move, const Board& threatened,
                                      const Tactic& threat, WhatIf& what_if);

/// A good move with its reasons: what the opponent threatens, and what the move does.
struct Purpose {
    std::optional<Tactic> threat;
    Idea idea;
};

Purpose purpose_of(const Board& board, const engine::Variation& line, WhatIf& what_if);

} // namespace heatmate::coach
