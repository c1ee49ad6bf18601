#pragma once

#include "engine/report.hpp"
#include "notation/pgn/cursor.hpp"
#include "training/cards/problem.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace heatmate::training {

/// What an ending is played for.
enum class EndingGoal : std::uint8_t { mate, win, draw };

/// Something to practise, of any kind: a tree, in which the learner finds the moves of one side.
struct Exercise {
    Card card{};
    /// The first branch is always the answer. Any other is right too, unless it is marked as bad.
    PgnGame tree{};
    /// The plies that lead up to it.
    std::size_t first_ply = 0;
    std::string title{};
    std::string teaching{};
    std::string task{};
    /// Of a mistake or a puzzle.
    std::optional<Problem> problem{};
    /// Of an ending.
    EndingGoal goal{};
    /// Of an opening: the line that the repertoire has for a move that is not in the tree.
    std::function<std::optional<PgnLine>(const Board&, Move)> other_line{};

    CardKind kind() const { return card.kind; }
    /// Where it begins.
    Cursor start() const;
};

/// The problem must have no fault.
Exercise exercise_of(const Problem& problem);

/// How much of a best line is asked for: up to its point, if that comes within four moves.
MoveList part_to_find(const Board& board, MoveList line);

/// "?" or "??".
bool is_marked_bad(const PgnMove& move);

/// The line to find from a place in an exercise. It has a score only if it mates.
engine::Variation answer_at(const Cursor& cursor);

/// Makes a line the answer at the cursor, and plays its first move.
void set_out_on(Cursor& cursor, PgnLine line);

} // namespace heatmate::training
