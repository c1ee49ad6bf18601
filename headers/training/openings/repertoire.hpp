#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "rules/position_key.hpp"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace heatmate::training {

/// The lines that I mean to play with one colour, as a graph of positions, so that it knows
/// transpositions.
class Repertoire {
public:
    /// What lies deeper in a line is no opening, and is left out.
    static constexpr std::size_t deepest_ply = 200;

    struct Edge {
        /// With its marks and comments.
        PgnMove move;
        /// None for a move of mine that is marked as bad.
        std::optional<std::size_t> to;
    };

    struct Node {
        PositionKey key{};
        bool is_my_turn = false;
        /// In the order of the files.
        std::vector<Edge> edges{};
        /// The first way that led here; none at the start of a game.
        std::optional<std::size_t> parent{};
        /// The game of that way, among `sources`.
        std::size_t source = 0;

        /// Those that are not marked as bad.
        std::vector<const Edge*> ways_on() const;
    };

    struct Source {
        Setup start;
        std::string title;
    };

    explicit Repertoire(Color side) : side_(side) {}

    void add(const PgnGame& game);

    Color side() const { return side_; }
    /// A parent comes before its children.
    const std::vector<Node>& nodes() const { return nodes_; }
    const Source& source_of(const Node& node) const { return sources_[node.source]; }
    std::optional<std::size_t> find(PositionKey key) const;

    /// A sentence on where a game left it for good, and who did. Empty if it never was in it.
    std::string departure_in(const GameLine& game) const;

private:
    std::size_t node_for(const KeyedBoard& board, std::optional<std::size_t> parent);
    void add_line(KeyedBoard board, std::size_t node, const PgnLine& line);
    std::optional<std::size_t> add_move(KeyedBoard& board, std::size_t node, const PgnMove& move);

    Color side_;
    std::vector<Node> nodes_;
    std::unordered_map<PositionKey, std::size_t> numbers_;
    std::vector<Source> sources_;
};

} // namespace heatmate::training
