#pragma once

#include "core/random.hpp"
#include "engine/human_model.hpp"
#include "rules/board.hpp"

#include <span>

namespace heatmate {

/// How a human-like bot samples candidate moves from the human move model, before it searches them.
struct CandidateMoveSettings {
    /// The mean number of moves sampled per turn, with replacement: 1.25 means a second sample on
    /// every fourth turn. Zero turns sampling off, so that every move is searched.
    double draws = 0;
    /// The exponent applied to the move probabilities before sampling (an inverse temperature).
    /// Above 1 it suppresses rare moves, whose probability the model overestimates.
    double exponent = 1;
};

/// Samples the candidate moves that a human-like bot will search from `likely`, which must not be
/// empty. If a piece can be recaptured, a recapture is always included.
MoveList sample_candidates(const CandidateMoveSettings& sampling,
                           std::span<const engine::LikelyMove> likely, const Board& board,
                           Random& random);

/// If `move` is a recapture, returns the kind of piece that the opponent's last move captured on
/// that square.
std::optional<PieceKind> loss_before_recapture(Move move, const Board& board);

} // namespace heatmate
