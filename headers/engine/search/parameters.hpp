#pragma once

#include "engine/search/value.hpp"

#include <algorithm>

namespace heatmate::engine {

// The search's margins, in hundredths of a pawn, and its depths, in plies.

namespace ordering {
inline constexpr int victim_weight = 12;
inline constexpr int history_per_exchange_point = 64;
/// Enough that a bishop for a knight is no losing capture.
inline constexpr int tolerated_loss = 20;
inline constexpr int check_bonus = 6000;
inline constexpr int escape_bonus = 8000;
} // namespace ordering

namespace aspiration {
inline constexpr Depth from_depth = 4;
inline constexpr Value first_width = 14;
/// A lopsided score swings more: its square over this is added to the width.
inline constexpr Value lopsidedness = 16'384;
/// Each failure high is searched again a ply shallower, up to so many.
inline constexpr Depth most_shortfall = 3;
} // namespace aspiration

namespace fifty_moves {
/// The table knows nothing of the count, so near its end it is not believed.
inline constexpr int table_trusted_before_ply = 90;
/// An advantage fades as the count rises, and would be gone after so many plies.
inline constexpr int fading_plies = 200;
} // namespace fifty_moves

namespace reverse_futility {
inline constexpr Depth up_to_depth = 9;
inline constexpr Value per_ply = 62;
inline constexpr Value least = 20;
} // namespace reverse_futility

namespace razoring {
inline constexpr Depth up_to_depth = 4;
inline constexpr Value base = 150;
inline constexpr Value per_ply_squared = 150;
} // namespace razoring

namespace null_move {
inline constexpr Depth from_depth = 3;
inline constexpr Depth reduction = 4;
inline constexpr int plies_per_reduction = 3;
inline constexpr Value surplus_per_reduction = 170;
inline constexpr Depth most_for_surplus = 3;
/// From here on, or with a single piece left, a cutoff is checked by a search without passing.
inline constexpr Depth verified_from_depth = 14;
} // namespace null_move

namespace probcut {
inline constexpr Depth from_depth = 5;
inline constexpr Depth reduction = 4;
inline constexpr Value margin = 180;
} // namespace probcut

namespace internal_reduction {
inline constexpr Depth from_depth = 4;
} // namespace internal_reduction

namespace move_pruning {
inline constexpr int moves_always_tried = 3;
inline constexpr Depth futile_up_to_depth = 8;
inline constexpr Value futility_base = 90;
inline constexpr Value futility_per_ply = 85;
inline constexpr Depth history_up_to_depth = 4;
inline constexpr int history_per_ply = -4000;
inline constexpr Value quiet_loss_per_ply_squared = -22;
inline constexpr Value noisy_loss_per_ply = -90;
inline constexpr int history_per_centipawn = 64;
/// A check may be a sacrifice that works, so from this depth on it is searched whatever it costs.
inline constexpr Depth checks_kept_from_depth = 3;
} // namespace move_pruning

namespace singular {
inline constexpr Depth from_depth = 6;
inline constexpr Depth table_depth_slack = 3;
inline constexpr Value double_margin = 14;
inline constexpr Value triple_margin = 80;
} // namespace singular

/// Late move reductions, in 1024ths of a ply.
namespace late_moves {
inline constexpr int ply = 1024;
inline constexpr double quiet_base = 0.85;
inline constexpr double quiet_slope = 0.42;
inline constexpr double noisy_base = -0.1;
inline constexpr double noisy_slope = 0.36;
inline constexpr int at_principal_node = -900;
inline constexpr int at_cut_node = 1600;
inline constexpr int not_improving = 700;
inline constexpr int table_move_noisy = 900;
inline constexpr int many_cutoffs = 800;
inline constexpr int was_principal = -900;
inline constexpr int gives_check = -900;
inline constexpr int history_per_unit = 10;
inline constexpr Value deeper_margin = 40;
inline constexpr Value shallower_margin = 8;
} // namespace late_moves

namespace quiescence {
inline constexpr Value futility = 140;
inline constexpr Value tolerated_loss = -30;
} // namespace quiescence

/// What a move's history gains for a cutoff, and loses for being tried in vain before it.
constexpr int history_bonus(Depth depth) {
    return std::min(260 * depth - 120, 2400);
}

} // namespace heatmate::engine
