#pragma once

#include "core/span_text.hpp"
#include "engine/report.hpp"
#include "notation/pgn/cursor.hpp"
#include "training/cards/problem.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace heatmate::training {

/// The result that the user must reach in an endgame exercise.
enum class EndingGoal : std::uint8_t { mate, win, draw };

/// A training exercise of any kind: a tree of moves, in which the user must find the moves of one
/// side.
struct Exercise {
    Card card{};
    /// The exercise's moves. At each point the first branch is the solution. Other branches are
    /// right too, unless marked `?` or `??`.
    PgnGame tree{};
    /// The number of plies in the tree that are played before the user's first move.
    std::size_t first_ply = 0;
    std::string title{};
    std::string teaching{};
    Text task{};
    /// The underlying problem, if the exercise is a mistake or a puzzle.
    std::optional<TrainingProblem> problem{};
    /// The result to reach, if the exercise is an endgame.
    EndingGoal goal{};
    /// For an opening exercise, looks up the repertoire's line for a move that is not in the
    /// exercise's tree.
    std::function<std::optional<PgnLine>(const Board&, Move)> other_line{};

    /// Whether the move to find is marked on the board, as in the first lessons.
    bool marks_target = false;

    /// The ply from which its main line is shown before it is asked, as that of a new ending or a
    /// new opening line is.
    std::optional<std::size_t> shown_from{};

    CardKind kind() const { return card.kind; }
    /// A cursor at the position in which the user makes the first move.
    Cursor start() const;
};

/// Builds the exercise for a puzzle or mistake. The problem must have passed `find_fault`.
Exercise exercise_of(const TrainingProblem& problem);

/// The part of a best line that the user must find: up to the mate or gain of material if that
/// comes within four moves, and otherwise only the first move.
MoveList part_to_find(const Board& board, MoveList line);

/// Whether a PGN move is annotated with "?" or "??".
bool is_marked_bad(const PgnMove& move);

/// The rest of an exercise's solution, from the cursor on. The line has a score only if it ends in
/// mate.
engine::Variation answer_at(const Cursor& cursor);

/// Makes `line` the main line at the cursor, and plays its first move.
void enter_line(Cursor& cursor, PgnLine line);

} // namespace heatmate::training
