#pragma once

#include "coach/explain/cause.hpp"
#include "coach/explain/idea.hpp"

namespace heatmate::coach {

/// Why a move is a mistake, as facts. Each has been tested against the better move and against the
/// position before.
struct MistakeReason {
    /// The main point. With `unknown`, only the lines can be shown.
    enum class Kind : std::uint8_t {
        allows_mate,
        misses_mate,
        draws,
        loses,
        misses_gain,
        weakens,
        misses_advantage,
        unknown
    };

    Kind kind = Kind::unknown;
    /// The length of the mate that is allowed or missed.
    int mate_in = 0;
    std::optional<Cause> cause{};
    std::optional<Feature> concession{};
    /// The opponent's reply, if it has a point that the better move would not have allowed.
    std::optional<Idea> reply{};
    Idea better;
    /// The themes that the move allows, and those that it overlooks.
    std::vector<Theme> allowed{};
    std::vector<Theme> missed{};

    bool is_about_mate() const { return kind == Kind::allows_mate || kind == Kind::misses_mate; }
    /// Whether the mistake is a missed chance, rather than something that the reply punishes.
    bool is_a_miss() const {
        return kind == Kind::misses_mate || kind == Kind::misses_gain ||
               kind == Kind::misses_advantage;
    }
    /// The pieces that the main point is about.
    std::vector<PlacedPiece> pieces() const;
};

/// Whether a move allows a mate, or misses one that is worth telling even in a won game.
bool changes_a_mate(const Board& board, const engine::Variation& played,
                    const engine::Variation& best);

/// Finds why the first move of `played` is worse than that of `best`. Both are scored for the
/// mover.
MistakeReason find_mistake_reason(const Board& board, const engine::Variation& played,
                                  const engine::Variation& best, WhatIf& what_if);

} // namespace heatmate::coach
