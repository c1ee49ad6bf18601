#include "engine/board/repetition_history.hpp"

#include "engine/board/move_generator.hpp"

#include <cassert>
#include <set>
#include <utility>

namespace heatmate::engine {

Position RepetitionHistory::follow(const GameLine& game) {
    keys_.clear();
    Position position(game.start);
    for (const Move move : game.moves) {
        push(position);
        const PackedMove legal = packed(position, move);
        assert(legal.exists());
        position = position.after(legal);
    }
    return position;
}

bool RepetitionHistory::is_drawn(const Position& position, int ply) const {
    if (position.halfmove_clock() >= fifty_move_plies)
        return !position.in_check() || count_moves(position) > 0;
    bool stood_before = false;
    for (int back = 4; back <= position.reversible_plies(); back += 2)
        if (keys_[keys_.size() - back] == position.key() &&
            (back < ply || std::exchange(stood_before, true)))
            return true;
    return position.has_insufficient_material();
}

bool RepetitionHistory::has_repeated(const Position& position) const {
    std::set<Key> different(keys_.end() - position.reversible_plies(), keys_.end());
    different.insert(position.key());
    return std::ssize(different) <= position.reversible_plies();
}

} // namespace heatmate::engine
