#include "engine/perft.hpp"

#include "engine/board/move_generator.hpp"
#include "engine/board/packed_move.hpp"
#include "engine/board/position.hpp"

namespace heatmate::engine {

namespace {

std::uint64_t paths_from(const Position& position, int depth, const std::stop_token& stop) {
    if (depth == 1)
        return count_moves(position);
    std::uint64_t paths = 0;
    if (depth < 4 || !stop.stop_requested())
        for_each_move<MoveGenType::all>(position, [&](PackedMove move) {
            paths += paths_from(position.after(move), depth - 1, stop);
        });
    return paths;
}

} // namespace

std::uint64_t count_paths(const PositionSetup& setup, int depth, const std::stop_token& stop) {
    return depth == 0 ? 1 : paths_from(Position(setup), depth, stop);
}

} // namespace heatmate::engine
