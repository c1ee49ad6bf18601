#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace heatmate {

/// A path in a game tree: the index of the branch taken at each ply. Index 0 is the main
/// continuation.
using TreePath = std::vector<std::size_t>;

/// A game tree with annotations and variations, and a current position in it. The cursor moves by
/// `Board::play` and `Board::undo`, so going back relies on the pieces' histories.
class Cursor {
public:
    /// Creates a cursor at the start of a game.
    explicit Cursor(PgnGame game = {});

    const PgnGame& game() const { return game_; }
    const Board& board() const { return board_; }
    std::size_t ply() const { return static_cast<std::size_t>(board_.ply()); }

    const TreePath& path() const { return path_; }
    bool is_on_main_line() const { return place_.variation_steps.empty(); }
    /// The move that led to the cursor's position; null at the start of the game.
    const PgnMove* last_move() const;
    /// The squares that the last move's piece left and reached, as a board highlights them.
    std::optional<Move> squares_of_last_move() const;
    /// The comments on the last move, or at the start of the game those before the first move.
    const std::vector<std::string>& comments() const;
    /// The moves that continue from the cursor's position, the main continuation first.
    std::vector<const PgnMove*> branches() const;
    /// The moves from the start of the game to the cursor, and on to the end of the cursor's line.
    std::vector<const PgnMove*> line() const;
    /// The starting position and the moves up to the cursor, as they are sent to an engine. After a
    /// null move, the line starts from the position that follows it.
    GameLine played() const;

    /// Moves the cursor one ply back, or one ply forward along `branch`. That move must exist.
    void back();
    void forward(std::size_t branch = 0);
    /// Moves the cursor along its current line to the position after `ply` plies, or as near as the
    /// line allows.
    void go_to(std::size_t ply);
    /// Moves the cursor along a legal move, or a null move if `move` is empty. A move that is not
    /// yet in the tree is added as the last branch.
    void play(std::optional<Move> move);

    // All move edits are built from the next two functions: to delete or promote a line, take the
    // branches, change them and put them back.

    /// Removes all moves after the cursor, and returns them as one line per branch, the main
    /// continuation first.
    std::vector<PgnLine> take_branches();
    /// Attaches lines at the cursor, which must have no continuation. The first line becomes the
    /// main continuation.
    void put_branches(std::vector<PgnLine> branches);

private:
    /// A step from a line into a variation: the index of a move, and of one of that move's
    /// variations.
    struct VariationStep {
        std::size_t move;
        std::size_t variation;
    };
    /// A node of the game tree: the variations entered to reach its line, and how far along that
    /// line it is.
    struct TreeNode {
        std::vector<VariationStep> variation_steps;
        /// How many moves of the innermost variation, or of the main line, have been played.
        std::size_t moves = 0;
    };

    void add_places_after(const TreeNode& place, std::vector<TreeNode>& places) const;
    std::vector<TreeNode> next_places() const;
    const PgnMove& move_before(const TreeNode& place) const;

    PgnGame game_;
    Board board_;
    TreeNode place_;
    TreePath path_;
};

} // namespace heatmate
