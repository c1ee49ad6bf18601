#include "training/openings/repertoire.hpp"

#include "training/exercises/exercise.hpp"

#include <algorithm>
#include <tuple>

namespace heatmate::training {

namespace {

template <typename Item>
void add_missing(std::vector<Item>& items, const std::vector<Item>& more) {
    for (const Item& item : more)
        if (std::ranges::count(items, item) == 0)
            items.push_back(item);
}

} // namespace

std::vector<const Repertoire::RepertoireMove*>
Repertoire::RepertoirePosition::playable_edges() const {
    std::vector<const RepertoireMove*> ways;
    for (const RepertoireMove& edge : edges)
        if (edge.to)
            ways.push_back(&edge);
    return ways;
}

void Repertoire::add(const PgnGame& game, ChapterPlace place) {
    chapters_.push_back({game.start, title_in(game.tags), std::move(place)});
    const BoardWithHashKey board(*Board::from_setup(game.start));
    add_line(board, node_for(board, std::nullopt), game.main_line);
}

std::optional<std::size_t> Repertoire::find(PositionKey key) const {
    return numbers_.contains(key) ? std::optional(numbers_.at(key)) : std::nullopt;
}

const Repertoire::RepertoireMove* Repertoire::main_move_at(PositionKey key) const {
    const auto node = find(key);
    const auto moves = node ? nodes_[*node].playable_edges() : std::vector<const RepertoireMove*>();
    return moves.empty() ? nullptr : moves.front();
}

PositionSetup Repertoire::start() const {
    return chapters_.empty() || find(key_of(Board())) ? standard_setup() : chapters_.front().start;
}

std::vector<std::size_t> Repertoire::way_to(std::size_t node) const {
    std::vector<std::size_t> way{node};
    while (const auto parent = nodes_[way.back()].parent)
        way.push_back(*parent);
    std::ranges::reverse(way);
    return way;
}

GameLine Repertoire::line_to(std::size_t node) const {
    const std::vector<std::size_t> way = way_to(node);
    GameLine line{chapters_[nodes_[way.front()].chapter].start, {}};
    for (std::size_t ply = 0; ply + 1 < way.size(); ++ply)
        line.moves.push_back(
            *std::ranges::find(nodes_[way[ply]].edges, way[ply + 1], &RepertoireMove::to)
                 ->move.move);
    return line;
}

std::size_t Repertoire::node_for(const BoardWithHashKey& board, std::optional<std::size_t> parent) {
    const auto [place, is_new] = numbers_.emplace(board.key(), nodes_.size());
    if (is_new)
        nodes_.push_back(
            {board.key(), board.board().side_to_move() == side_, {}, parent, chapters_.size() - 1});

    return place->second;
}

/// The whole line comes before its variations, so that it is learned first.
void Repertoire::add_line(BoardWithHashKey board, std::size_t node, const PgnLine& line) {
    std::vector<std::tuple<BoardWithHashKey, std::size_t, const PgnMove*>> forks;
    for (const PgnMove& move : line.moves) {
        if (!move.variations.empty())
            forks.emplace_back(board, node, &move);
        const auto next = add_move(board, node, move);
        if (!next)
            break;
        node = *next;
    }
    for (const auto& [before, from, move] : forks)
        for (const PgnLine& variation : move->variations)
            add_line(before, from, variation);
}

/// Adds a move and returns its node, or nothing if the line stops here. The opponent's bad moves
/// are followed, since the user must learn to punish them.
std::optional<std::size_t> Repertoire::add_move(BoardWithHashKey& board, std::size_t node,
                                                const PgnMove& move) {
    if (!move.move || static_cast<std::size_t>(board.board().ply()) >= deepest_ply)
        return std::nullopt;
    board.play(*move.move);
    const bool is_rejected = nodes_[node].is_my_turn && is_marked_bad(move);
    const auto next = is_rejected ? std::nullopt : std::optional(node_for(board, node));
    std::vector<RepertoireMove>& edges = nodes_[node].edges;
    auto edge = std::ranges::find(edges, move.move,
                                  [](const RepertoireMove& each) { return each.move.move; });
    if (edge == edges.end())
        edge = edges.insert(edge, {{move.move, move.san, move.marks}, next});
    else if (next && !edge->to)
        *edge = {{move.move, move.san, move.marks}, next};
    add_missing(edge->move.comments, move.comments);
    return next;
}

} // namespace heatmate::training
