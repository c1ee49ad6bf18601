#pragma once

#include "engine/board/position.hpp"
#include "engine/people/traits.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::engine::people {

/// A move that was played.
struct PlayedMove {
    PackedMove move;
    PieceKind mover;
    int victim = no_man;
};

/// The four scores of an outlook that rank the moves, the shallowest first.
inline constexpr std::array rankings{&Outlook::at_sight, &Outlook::after_captures,
                                     &Outlook::after_reply, &Outlook::in_depth};

/// All that the player to move has before them.
struct Moment {
    Moment(const GameLine& game, std::span<const Outlook> all_outlooks);

    int seen(Square square) const { return square.seen_by(position.us()).index(); }
    int man_on(Square square) const {
        return index_of(position.kind_on(square)) +
               (position.men(position.us()).has(square) ? 0 : kinds);
    }

    Position position;
    /// The other side's last move, and the mover's own.
    std::array<std::optional<PlayedMove>, 2> last;
    /// The positions that can still come again.
    std::vector<Key> earlier;
    std::span<const Outlook> outlooks;
    Outlook passing;
    /// By each ranking, the scores of all moves, the best first.
    std::array<std::vector<int>, rankings.size()> scores;

    int best_after_captures() const { return scores[1].front(); }
    int best_after_reply() const { return scores[2].front(); }
    /// The mover's men that can be taken with gain.
    Bitboard endangered;
};

/// The kind of the cheapest of these men, or `no_man`.
int cheapest_kind(const Position& position, Bitboard men);

/// A side's men that are attacked by a cheaper one, or attacked and not defended.
Bitboard endangered_men(const Position& position, Color side);

void describe_position(const Moment& moment, Traits& traits);
void describe_move(const Moment& moment, PackedMove move, const Outlook& outlook, Traits& traits);

} // namespace heatmate::engine::people
