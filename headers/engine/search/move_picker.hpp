#pragma once

#include "engine/search/quiet_moves.hpp"

#include <array>
#include <cstdint>

namespace heatmate::engine {

/// Hands out the legal moves, the likeliest to be best first: the table's move, captures that do
/// not lose, quiet moves by history, and losing captures. Each kind is generated only
/// when its turn comes, since a cutoff often comes first.
class MovePicker {
public:
    struct Hints {
        PackedMove table_move{};

        RecentMoves recent{};
    };

    MovePicker(const Position& position, const MoveHistory& history, const Hints& hints)
        : position_(position), history_(history), hints_(hints) {}

    /// No move once there are none left.
    PackedMove next();
    void skip_quiet_moves() { skips_quiet_ = true; }
    /// The same, but for the checks among the quiet moves that are listed already.
    void skip_quiet_moves_but_checks();
    /// Whether the last move was a capture that loses material, or an underpromotion.
    bool is_at_losing_captures() const { return stage_ == Stage::losing; }

private:
    enum class Stage : std::uint8_t { table, list_noisy, noisy, list_quiet, quiet, losing };

    PackedMove next_noisy();
    PackedMove next_quiet();
    void list_noisy();
    PackedMove take_best_noisy();

    const Position& position_;
    const MoveHistory& history_;
    Hints hints_;
    Stage stage_ = Stage::table;
    bool skips_quiet_ = false;
    bool has_only_checks_ = false;
    /// Losing captures are set aside at the front of the list, where moves were taken out.
    int losing_taken_ = 0;
    int losing_end_ = 0;
    int taken_ = 0;
    int end_ = 0;
    std::array<RankedMove, most_moves> noisy_;
    QuietMoves quiet_;
};

} // namespace heatmate::engine
