#pragma once

#include "notation/pgn/pgn_game.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace heatmate {

/// A place in a game's tree: the branch that is taken at each ply. Zero is the main one.
using TreePath = std::vector<std::size_t>;

/// A game with its notes and variations, and a place in it. It travels by `Board::play` and
/// `Board::undo`, so the pieces' histories are the way back.
class Cursor {
public:
    /// At the game's start.
    explicit Cursor(PgnGame game = {});

    const PgnGame& game() const { return game_; }
    const Board& board() const { return board_; }
    std::size_t ply() const { return static_cast<std::size_t>(board_.ply()); }

    const TreePath& path() const { return path_; }
    bool is_on_main_line() const { return place_.forks.empty(); }
    /// The move that led here, or null at the start.
    const PgnMove* last_move() const;
    /// The moves that go on from here, the main one first.
    std::vector<const PgnMove*> branches() const;
    /// The moves from the start to here, and on to the end of this line.
    std::vector<const PgnMove*> line() const;
    /// The game up to here, as an engine is told it. It begins anew after a null move.
    GameLine played() const;

    /// There must be a move to take back, or such a branch.
    void back();
    void forward(std::size_t branch = 0);
    /// Goes along this line to the position after so many plies, or as near as it gets.
    void go_to(std::size_t ply);
    /// Follows a legal move, or with none a null move, if it is there. If not, it is added as the
    /// last branch.
    void play(std::optional<Move> move);

    // Every edit of a move is made of these two: to delete or promote a line, take, change and put
    // back.

    /// Removes all that follows, and returns it as one line for each branch, the main one first.
    std::vector<PgnLine> take_branches();
    /// Lets lines go on from here, where none does. The first becomes the main one.
    void put_branches(std::vector<PgnLine> branches);

private:
    /// A turn off a line, into one of the variations of one of its moves.
    struct Fork {
        std::size_t move;
        std::size_t variation;
    };
    struct Place {
        std::vector<Fork> forks;
        /// How many moves of the line at the end of the forks have been played.
        std::size_t moves = 0;
    };

    void add_places_after(const Place& place, std::vector<Place>& places) const;
    std::vector<Place> next_places() const;
    const PgnMove& move_before(const Place& place) const;

    PgnGame game_;
    Board board_;
    Place place_;
    TreePath path_;
};

} // namespace heatmate
