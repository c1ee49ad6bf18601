#pragma once

#include "core/random.hpp"
#include "engine/people.hpp"
#include "rules/board.hpp"

#include <span>

namespace heatmate {

/// How moves come to a player's mind, before any of them is thought through.
struct CandidateSettings {
    /// How often a move is drawn by its chance; the same one may come again. With 1.25, every
    /// fourth turn has a second draw. With none, every move is thought of.
    double draws = 0;
    /// The power to which the chances are raised first. Above 1 it starves the rare moves, to which
    /// the model is too kind.
    double focus = 1;
};

/// The moves that a player thinks of, out of the likely ones, of which there must be some. Taking
/// back a piece is always among them.
MoveList ideas_of(const CandidateSettings& imagination, std::span<const engine::LikelyMove> likely,
                  const Board& board, Random& random);

/// The kind of man that the last move took, if `move` takes back on that square.
std::optional<PieceKind> loss_avenged_by(Move move, const Board& board);

} // namespace heatmate
