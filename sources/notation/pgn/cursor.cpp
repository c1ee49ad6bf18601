#include "notation/pgn/cursor.hpp"

#include "notation/san.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <span>
#include <utility>

namespace heatmate {

namespace {

auto& line_in(auto& game, const auto& variation_steps) {
    auto* line = &game.main_line;
    for (const auto& fork : variation_steps)
        line = &line->moves[fork.move].variations[fork.variation];
    return *line;
}

/// A line's first move may have variations of its own, which are branches of the same position.
void add_with_siblings(PgnLine line, std::vector<PgnLine>& branches) {
    std::vector<PgnLine> siblings = std::exchange(line.moves.front().variations, {});
    branches.push_back(std::move(line));
    for (PgnLine& sibling : siblings)
        add_with_siblings(std::move(sibling), branches);
}

/// The board is left as it was, which costs less than a copy of it.
std::string san_of(std::optional<Move> move, Board& board) {
    if (!move)
        return "--";
    std::string san = play_as_san(board, *move);
    board.undo();
    return san;
}

} // namespace

Cursor::Cursor(PgnGame game) : game_(std::move(game)), board_(*Board::from_setup(game_.start)) {}

const PgnMove* Cursor::last_move() const {
    return place_.moves == 0 ? nullptr : &move_before(place_);
}

std::optional<Move> Cursor::squares_of_last_move() const {
    const PgnMove* last = last_move();
    if (last == nullptr || !last->move)
        return std::nullopt;
    // A king that has castled in Chess960 is not where its move ends.
    const Piece& king = *board_.pieces(opposite(board_.side_to_move())).front();
    return Move{last->move->from,
                king.last_change() == board_.ply() ? king.square() : last->move->to};
}

const std::vector<std::string>& Cursor::comments() const {
    return last_move() != nullptr ? last_move()->comments : game_.main_line.comments_before;
}

std::vector<const PgnMove*> Cursor::branches() const {
    std::vector<const PgnMove*> moves;
    for (const TreeNode& place : next_places())
        moves.push_back(&move_before(place));
    return moves;
}

std::vector<const PgnMove*> Cursor::line() const {
    std::vector<const PgnMove*> moves;
    const PgnLine* line = &game_.main_line;
    for (const VariationStep& fork : place_.variation_steps) {
        for (const PgnMove& move : std::span(line->moves).first(fork.move))
            moves.push_back(&move);
        line = &line->moves[fork.move].variations[fork.variation];
    }
    for (const PgnMove& move : line->moves)
        moves.push_back(&move);
    return moves;
}

GameLine Cursor::played() const {
    const std::vector<const PgnMove*> moves = line();
    GameLine played{game_.start, {}};
    for (const PgnMove* move : std::span(moves).first(ply())) {
        if (move->move) {
            played.moves.push_back(*move->move);
        } else {
            Board board = board_at_end(played);
            board.pass();
            played = {board.setup(), {}};
        }
    }
    return played;
}

void Cursor::back() {
    board_.undo();
    path_.pop_back();
    for (--place_.moves; place_.moves == 0 && !place_.variation_steps.empty();
         place_.variation_steps.pop_back())
        place_.moves = place_.variation_steps.back().move;
}

void Cursor::forward(std::size_t branch) {
    place_ = next_places().at(branch);
    path_.push_back(branch);
    play_or_pass(board_, *last_move());
}

void Cursor::go_to(std::size_t ply) {
    while (this->ply() > ply)
        back();
    while (this->ply() < ply && !next_places().empty())
        forward();
}

void Cursor::play(std::optional<Move> move) {
    const std::vector<const PgnMove*> known = branches();
    const auto found = std::ranges::find(known, move, &PgnMove::move);
    if (found == known.end()) {
        std::vector<PgnLine> lines = take_branches();
        lines.push_back({.moves = {{move, san_of(move, board_)}}});
        put_branches(std::move(lines));
    }
    forward(found - known.begin());
}

std::vector<PgnLine> Cursor::take_branches() {
    std::vector<PgnMove>& moves = line_in(game_, place_.variation_steps).moves;
    const auto next = moves.begin() + static_cast<std::ptrdiff_t>(place_.moves);
    std::vector<PgnLine> branches;
    if (next != moves.end())
        add_with_siblings({.moves = {std::move_iterator(next), std::move_iterator(moves.end())}},
                          branches);
    moves.erase(next, moves.end());
    return branches;
}

void Cursor::put_branches(std::vector<PgnLine> branches) {
    PgnLine& line = line_in(game_, place_.variation_steps);
    assert(line.moves.size() == place_.moves);
    append_branches(line, std::move(branches));
}

void Cursor::add_places_after(const TreeNode& place, std::vector<TreeNode>& places) const {
    const std::vector<PgnMove>& moves = line_in(game_, place.variation_steps).moves;
    if (place.moves == moves.size())
        return;
    places.push_back({place.variation_steps, place.moves + 1});
    for (std::size_t variation = 0; variation < moves[place.moves].variations.size(); ++variation) {
        TreeNode inside{place.variation_steps};
        inside.variation_steps.push_back({place.moves, variation});
        add_places_after(inside, places);
    }
}

std::vector<Cursor::TreeNode> Cursor::next_places() const {
    std::vector<TreeNode> places;
    add_places_after(place_, places);
    return places;
}

const PgnMove& Cursor::move_before(const TreeNode& place) const {
    return line_in(game_, place.variation_steps).moves[place.moves - 1];
}

} // namespace heatmate
