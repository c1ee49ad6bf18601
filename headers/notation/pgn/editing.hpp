#pragma once

#include "notation/pgn/cursor.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// Goes to a place, or as far towards it as the tree reaches.
void follow(Cursor& cursor, const TreePath& path);
Cursor cursor_at(PgnGame game, const TreePath& path);
/// The place of a move by its number, from 1, in the order in which PGN writes them.
std::optional<TreePath> path_of_move(const PgnGame& game, std::size_t number);
/// The ply of the position where the cursor's line left its parent; none on the main line.
std::optional<std::size_t> last_fork(const Cursor& cursor);

/// Moves the cursor's line to the front where it branches. It must not be the main line.
void promote_line(Cursor& cursor);

// These are about the move that led to the cursor, and there must be one.

/// Removes it with all that follows, and steps back. Comments on the moves that stay are kept.
void delete_move(Cursor& cursor);
/// What `replace_move` could not carry over.
struct CutMoves {
    /// The end of the move's own line, from its first illegal move on, with all its notes.
    PgnLine rest;
    /// How many variations have become illegal. They are kept in a variation with the old move.
    std::size_t variations = 0;
};

/// Changes it for another that is legal in its place, and keeps the later moves while they are
/// legal.
CutMoves replace_move(Cursor& cursor, Move move);

/// Changes it and every move behind it, in variations too.
void change_moves_from_here(Cursor& cursor, const std::function<void(PgnMove&)>& change);
/// A mark takes the place of its like: there is one for the move, and one for the position.
void add_mark(Cursor& cursor, Nag mark);
void remove_marks(Cursor& cursor);

// At the start, these are about what is said before the first move.

void add_comment(Cursor& cursor, std::string_view text);
/// Removes the words of the comments. Commands such as `[%clk 0:05:00]` stay.
void remove_remarks(Cursor& cursor);

void set_result(Cursor& cursor, GameResult result);
/// An empty value removes the tag.
void change_tag(Cursor& cursor, const std::string& name, const std::string& value);

/// Why an edited game could not be read again, if it could not.
std::optional<Error> find_unreadable(const PgnGame& game);

} // namespace heatmate
