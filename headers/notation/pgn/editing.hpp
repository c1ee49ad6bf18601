#pragma once

#include "core/arrow_or_circle.hpp"
#include "notation/pgn/cursor.hpp"
#include "rules/position_key.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// Moves the cursor along a path in the game tree, as far as that path exists.
void follow(Cursor& cursor, const TreePath& path);
Cursor cursor_at(PgnGame game, const TreePath& path);
/// The path to the `number`-th move of a game tree, counting from 1 in the order in which PGN
/// writes the moves.
std::optional<TreePath> path_of_move(const PgnGame& game, std::size_t number);
/// The path to a position in a game tree. Earlier branches are searched first.
std::optional<TreePath> path_of_position(const PgnGame& game, PositionKey position);
/// The ply at which the cursor's variation branches off its parent line; empty on the main line.
std::optional<std::size_t> last_branch_point(const Cursor& cursor);

/// Promotes the cursor's variation to be the main continuation at its branch point. The cursor must
/// not be on the main line.
void promote_line(Cursor& cursor);

// The next functions edit the move that led to the cursor, so the cursor must not be at the start.

/// Deletes the cursor's last move and all that follows it, and steps back. Comments on the
/// remaining moves are kept.
void delete_move(Cursor& cursor);
/// The later moves that became illegal when `replace_move` changed an earlier move.
struct DroppedMoves {
    /// The rest of the replaced move's line, from the first illegal move on, with its annotations.
    PgnLine rest;
    /// The number of variations that became illegal. They are kept in a variation that starts with
    /// the old move.
    std::size_t variations = 0;
};

/// Replaces the cursor's last move with another legal move, and keeps the later moves as long as
/// they stay legal.
DroppedMoves replace_move(Cursor& cursor, Move move);

/// Applies `change` to the cursor's last move and to every move after it, including those in
/// variations.
void change_moves_from_here(Cursor& cursor, const std::function<void(PgnMove&)>& change);
/// Adds a NAG to the cursor's last move. A move has at most one move assessment and one position
/// assessment, so the NAG replaces another of the same class.
void add_mark(Cursor& cursor, Nag mark);
void remove_marks(Cursor& cursor);

// The next functions edit the comments on the cursor's last move, or at the start of the game the
// comments before the first move.

void add_comment(Cursor& cursor, std::string_view text);
/// Removes the text of the comments at the cursor. Embedded commands such as `[%clk 0:05:00]` stay.
void remove_comment_text(Cursor& cursor);

/// Writes the arrows and circles at the cursor as `[%cal]` and `[%csl]`, in place of any others.
void set_shapes(Cursor& cursor, const std::vector<ArrowOrCircle>& shapes);

void set_result(Cursor& cursor, GameResult result);
/// Sets a PGN tag of the cursor's game. An empty value removes the tag.
void change_tag(Cursor& cursor, const std::string& name, const std::string& value);

/// Returns an error if an edited game could not be read back from PGN: it has a null move in the
/// main line, or variations nested too deeply.
std::optional<Error> find_unreadable(const PgnGame& game);

} // namespace heatmate
