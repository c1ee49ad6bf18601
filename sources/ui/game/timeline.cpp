
#include "ui/game/timeline.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::ui {

Timeline::Timeline(Game game)
    : game_(std::move(game)), sheet_{game_.start().move_number, game_.start().side_to_move,
                                     moves_in_san(game_), game_.turns().size()} {}

std::string Timeline::play(Move move) {
    append_san(move);
    game_.play(move);
    undone_steps_.clear();
    view(sheet_.sans.size());
    return sheet_.sans.back();
}

std::string Timeline::undo(int plies) {
    std::string moves = last_moves(plies);
    for (int ply = 0; ply < plies; ++ply) {
        game_.undo();
        sheet_.sans.pop_back();
    }
    undone_steps_.push_back(plies);
    view(sheet_.sans.size());
    return moves;
}

std::string Timeline::redo() {
    const int plies = undone_steps_.back();
    undone_steps_.pop_back();
    for (int ply = 0; ply < plies; ++ply) {
        const Board before = game_.board();
        game_.redo();
        sheet_.sans.push_back(to_san(before, game_.turns().back().move));
    }
    view(sheet_.sans.size());
    return last_moves(plies);
}

void Timeline::view(std::size_t plies) {
    sheet_.shown = std::min(plies, sheet_.sans.size());
    earlier_.reset();
    if (sheet_.shown == sheet_.sans.size())
        return;
    earlier_.emplace(game_.starting_board(), game_.time_control());
    for (const Turn& turn : game_.turns().first(sheet_.shown))
        earlier_->play(turn);
}

std::string Timeline::last_moves(int plies) const {
    std::vector<std::string> moves;
    for (std::size_t index = sheet_.sans.size() - plies; index < sheet_.sans.size(); ++index)
        moves.push_back(moves.empty() || sheet_.mover_of(index) == Color::white
                            ? sheet_.labelled(index)
                            : sheet_.sans[index]);
    return join(moves, " ");
}

} // namespace heatmate::ui
