#pragma once

#include "engine/search/quiet_moves.hpp"

#include <array>
#include <cstdint>

namespace heatmate::engine {

/// Yields the legal moves in search order: the transposition table move, captures that do not lose
/// material, quiet moves by history, and losing captures. Each stage is generated only when it is
/// reached, since a cutoff often comes first.
class MovePicker {
public:
    /// What move ordering needs from the search: the transposition table move and the recent moves.
    struct OrderingHints {
        PackedMove table_move{};

        RecentMoves recent{};
    };

    /// Room for a position's moves. The search keeps it off the stack, which has only 512 KB in a
    /// thread of macOS.
    struct Lists {
        std::array<RankedMove, most_moves> noisy;
        QuietMoves quiet;
    };

    MovePicker(const Position& position, const MoveHistory& history, const OrderingHints& hints,
               Lists& lists)
        : position_(position), history_(history), hints_(hints), noisy_(lists.noisy),
          quiet_(lists.quiet) {}

    /// Returns the next move to search, or the empty move when none are left.
    PackedMove next();
    void skip_quiet_moves() { skips_quiet_ = true; }
    /// Skips the remaining quiet moves, except for checks among those already generated.
    void skip_quiet_moves_but_checks();
    /// Whether the move picked last was a capture that loses material, or an underpromotion.
    bool is_at_losing_captures() const { return stage_ == PickerStage::losing; }

private:
    enum class PickerStage : std::uint8_t { table, list_noisy, noisy, list_quiet, quiet, losing };

    PackedMove next_noisy();
    PackedMove next_quiet();
    void list_noisy();
    PackedMove take_best_noisy();

    const Position& position_;
    const MoveHistory& history_;
    OrderingHints hints_;
    PickerStage stage_ = PickerStage::table;
    bool skips_quiet_ = false;
    bool has_only_checks_ = false;
    /// The next index and the end of the losing captures. They are set aside at the front of
    /// `noisy_`, in the slots of moves already picked.
    int losing_taken_ = 0;
    int losing_end_ = 0;
    int taken_ = 0;
    int end_ = 0;
    std::array<RankedMove, most_moves>& noisy_;
    QuietMoves& quiet_;
};

} // namespace heatmate::engine
