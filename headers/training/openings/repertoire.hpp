#pragma once

#include "core/span_text.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "rules/position_key.hpp"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace heatmate::training {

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
        /// The index in `sources_` of the game that first reached this position.
        std::size_t source = 0;

        /// The moves from this position, except the user's moves that are marked as bad.
        std::vector<const RepertoireMove*> playable_edges() const;
    };

    /// The start position and title of a PGN game that was added to the repertoire.
    struct SourceGame {
        PositionSetup start;
        std::string title;
    };

    explicit Repertoire(Color side) : side_(side) {}

    void add(const PgnGame& game);

    Color side() const { return side_; }
    /// All positions of the repertoire. A parent comes before its children.
    const std::vector<RepertoirePosition>& nodes() const { return nodes_; }
    const SourceGame& source_of(const RepertoirePosition& node) const {
        return sources_[node.source];
    }
    std::optional<std::size_t> find(PositionKey key) const;

    /// A sentence that says where a game last left the repertoire, and which player left it. The
    /// string is empty if the game was never in the repertoire.
    Text departure_in(const GameLine& game) const;

private:
    std::size_t node_for(const BoardWithHashKey& board, std::optional<std::size_t> parent);
    void add_line(BoardWithHashKey board, std::size_t node, const PgnLine& line);
    std::optional<std::size_t> add_move(BoardWithHashKey& board, std::size_t node,
                                        const PgnMove& move);

    Color side_;
    std::vector<RepertoirePosition> nodes_;
    std::unordered_map<PositionKey, std::size_t> numbers_;
    std::vector<SourceGame> sources_;
};

} // namespace heatmate::training
