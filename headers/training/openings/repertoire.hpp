#pragma once

#include "core/span_text.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/position_key.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace heatmate::training {

/// Where a chapter of a repertoire is stored: a PGN file, and the number of a game in it.
struct ChapterPlace {
    std::filesystem::path file{};
    std::int64_t number = 1;

    bool operator==(const ChapterPlace&) const = default;
};

/// The user's opening repertoire for one colour, stored as a graph of positions so that
/// transpositions are merged.
class Repertoire {
public:
    /// The depth limit of an opening repertoire. Moves beyond this ply are left out.
    static constexpr std::size_t deepest_ply = 200;

    /// A move from one position of the repertoire to another.
    struct RepertoireMove {
        /// The repertoire move, with its NAGs and comments.
        PgnMove move;
        /// The index of the node that the move leads to. A move of the user's that is marked as bad
        /// has none.
        std::optional<std::size_t> to;
    };

    /// A position in the repertoire.
    struct RepertoirePosition {
        PositionKey key{};
        bool is_my_turn = false;
        /// The moves from this position, in the order in which the files give them.
        std::vector<RepertoireMove> edges{};
        /// The node from which this position was first reached. A game's start position has none.
        std::optional<std::size_t> parent{};
        /// The index of the first chapter that has this position.
        std::size_t chapter = 0;

        /// The moves from this position, except the user's moves that are marked as bad.
        std::vector<const RepertoireMove*> playable_edges() const;
    };

    /// A PGN game that was added to the repertoire.
    struct Chapter {
        PositionSetup start;
        std::string title;
        ChapterPlace place;
    };

    explicit Repertoire(Color side) : side_(side) {}

    void add(const PgnGame& game, ChapterPlace place = {});

    Color side() const { return side_; }
    /// All positions of the repertoire. A parent comes before its children.
    const std::vector<RepertoirePosition>& nodes() const { return nodes_; }
    const std::vector<Chapter>& chapters() const { return chapters_; }
    std::optional<std::size_t> find(PositionKey key) const;
    /// The first playable move in a position, or null if the repertoire has none there.
    const RepertoireMove* main_move_at(PositionKey key) const;
    /// The position that games begin in: the standard one, unless no chapter starts there.
    PositionSetup start() const;
    /// How many of a line's moves are the opponent's.
    int replies_in(const GameLine& line) const {
        return (static_cast<int>(line.moves.size()) + (line.start.side_to_move == side_ ? 0 : 1)) /
               2;
    }
    /// The nodes by which a node was first reached, from the start of a chapter on.
    std::vector<std::size_t> way_to(std::size_t node) const;
    /// The moves along that way.
    GameLine line_to(std::size_t node) const;

private:
    std::size_t node_for(const BoardWithHashKey& board, std::optional<std::size_t> parent);
    void add_line(BoardWithHashKey board, std::size_t node, const PgnLine& line);
    std::optional<std::size_t> add_move(BoardWithHashKey& board, std::size_t node,
                                        const PgnMove& move);

    Color side_;
    std::vector<RepertoirePosition> nodes_;
    std::unordered_map<PositionKey, std::size_t> numbers_;
    std::vector<Chapter> chapters_;
};

} // namespace heatmate::training
