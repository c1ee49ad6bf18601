#pragma once

#include "core/rating.hpp"
#include "engine/engine.hpp"
#include "rules/board.hpp"

#include <functional>
#include <map>

namespace heatmate::coach {

/// Answers the questions from which explanations are made: what if this were played, or if a side
/// passed? It keeps its answers, so a stored review is explained again without an engine.
class WhatIf {
public:
    /// The answers by the hash of their question.
    using Answers = std::map<std::uint64_t, engine::Variation>;
    using Search = std::function<engine::Variation(const GameLine&)>;

    /// Asks an engine, and the model of people at a rating.
    WhatIf(Search search, Rating rating) : search_(std::move(search)), rating_(rating) {}
    /// Knows only these answers. Any other question gets an empty line.
    explicit WhatIf(Answers answers = {}) : answers_(std::move(answers)) {}

    /// The best line for the side to move.
    engine::Variation best_line(const Board& board);
    /// Legal moves and the best play after them, scored for the side to move.
    engine::Variation continued(const Board& board, const MoveList& moves);
    /// The answer to a move that a person would most likely try.
    std::optional<Move> natural_answer(const Board& board, Move move);

    /// The move that a master would most likely play. The position must have a legal move.
    std::optional<Move> master_move(const Board& board);

    const Answers& answers() const { return answers_; }

private:
    std::optional<Move> likeliest_move(const std::string& question, const GameLine& game,
                                       Rating rating);
    engine::Variation recall(const std::string& question,
                             const std::function<engine::Variation()>& ask);

    Search search_;
    Rating rating_{};
    Answers answers_;
};

/// A move followed by the opponent's line, scored for the side that makes the move.
engine::Variation joined_line(Move move, const engine::Variation& reply);
/// The rest of a line after its first move, scored for the opponent.
engine::Variation rest_of(const engine::Variation& line);

/// Whether a move from another position can be made in this one.
bool can_play(const Board& board, Move move);
/// Whether a move is possible, and its piece is then lost for less than it is worth.
bool loses_its_piece(const Board& board, Move move);
/// The board after a null move. The side to move must not be in check.
Board after_passing(Board board);
/// The same position as a new board, on which no move counts as a recapture.
Board without_history(const Board& board);
/// The board after the first plies of a line, or after all of a shorter one.
Board board_along(Board board, std::span<const Move> line, std::size_t plies);

} // namespace heatmate::coach
