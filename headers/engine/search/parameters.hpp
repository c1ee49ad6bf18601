#pragma once

#include "engine/search/value.hpp"

#include <algorithm>

namespace heatmate::engine {

// The tuning parameters of the search. Margins are in centipawns, and depths in plies.

namespace ordering {
inline constexpr int victim_weight = 12;
inline constexpr int history_per_exchange_point = 64;
/// The exchange loss that move ordering tolerates, so that giving a bishop for a knight is not a
/// losing capture.
inline constexpr int tolerated_loss = 20;
inline constexpr int check_bonus = 9000;
inline constexpr int escape_bonus = 9000;
} // namespace ordering

namespace aspiration {
inline constexpr Depth from_depth = 4;
inline constexpr Value first_width = 9;
/// Large scores swing more, so the aspiration window is widened by the score squared divided by
/// this number.
inline constexpr Value width_divisor = 16'384;
/// Each fail high at the root is searched again one ply shallower, up to this many plies in all.
inline constexpr Depth most_shortfall = 3;
} // namespace aspiration

namespace fifty_moves {
/// Transposition table cutoffs are off once the halfmove clock reaches this value, because entries
/// know nothing of the fifty-move rule.
inline constexpr int table_trusted_before_ply = 90;
/// The evaluation shrinks as the halfmove clock rises, and would reach zero after this many plies.
inline constexpr int fading_plies = 200;
} // namespace fifty_moves

namespace reverse_futility {
inline constexpr Depth up_to_depth = 9;
inline constexpr Value per_ply = 40;
inline constexpr Value per_ply_squared = 2;
inline constexpr Value least = 20;
inline constexpr int trust = 3;
} // namespace reverse_futility

namespace razoring {
inline constexpr Depth up_to_depth = 4;
inline constexpr Value base = 110;
inline constexpr Value per_ply_squared = 80;
} // namespace razoring

namespace null_move {
inline constexpr Depth from_depth = 2;
inline constexpr Depth reduction = 4;
inline constexpr int plies_per_reduction = 3;
inline constexpr Value surplus_per_reduction = 120;
inline constexpr Depth most_for_surplus = 3;
/// From this depth on, or when the side to move has a single piece besides king and pawns, a
/// null-move cutoff is verified by a search without null moves.
inline constexpr Depth verified_from_depth = 14;
} // namespace null_move

namespace probcut {
inline constexpr Depth from_depth = 5;
inline constexpr Depth reduction = 4;
inline constexpr Value margin = 72;
} // namespace probcut

namespace internal_reduction {
inline constexpr Depth from_depth = 5;
} // namespace internal_reduction

namespace move_pruning {
inline constexpr int moves_always_tried = 3;
inline constexpr int eighths_of_a_move_per_ply_squared = 13;
/// A node whose static evaluation is this far above beta counts as improving.
inline constexpr Value improving_surplus = 20;
inline constexpr Depth futile_up_to_depth = 8;
inline constexpr Value futility_base = 70;
inline constexpr Value futility_per_ply = 58;
inline constexpr Depth history_up_to_depth = 4;
inline constexpr int history_per_ply = -6000;
inline constexpr Value quiet_loss_per_ply_squared = -27;
inline constexpr Value noisy_loss_per_ply = -100;
inline constexpr int history_per_centipawn = 64;
/// From this depth on, checks are exempt from move pruning, because a check may be a sound
/// sacrifice.
inline constexpr Depth checks_kept_from_depth = 3;
} // namespace move_pruning

namespace singular {
inline constexpr Depth from_depth = 5;
inline constexpr Depth table_depth_slack = 3;
/// A move is singular if all others score worse by a margin: the depth divided by this number.
inline constexpr Depth plies_per_centipawn = 2;
inline constexpr Value double_margin = 11;
inline constexpr Value triple_margin = 80;
} // namespace singular

/// The parameters of late move reductions. Reductions are in 1024ths of a ply.
namespace late_moves {
inline constexpr int ply = 1024;
inline constexpr double quiet_base = 0.76;
inline constexpr double quiet_slope = 0.47;
inline constexpr double noisy_base = 0.34;
inline constexpr double noisy_slope = 0.36;
inline constexpr int at_principal_node = -1000;
inline constexpr int at_cut_node = 1300;
inline constexpr int not_improving = 950;
inline constexpr int table_move_noisy = 950;
inline constexpr int many_cutoffs = 800;
inline constexpr int was_principal = -1050;
inline constexpr int gives_check = -1050;
/// Only this percentage of a move's reduction, summed from the terms above, is applied.
inline constexpr int percent_applied = 80;
inline constexpr int quiet_history_per_unit = 14;
inline constexpr int noisy_history_per_unit = 10;
inline constexpr Depth after_best_from_depth = 3;
inline constexpr Depth after_best_up_to_depth = 13;
inline constexpr Value deeper_margin = 25;
inline constexpr Value shallower_margin = 5;
} // namespace late_moves

namespace quiescence {
inline constexpr Value futility = 100;
inline constexpr Value tolerated_loss = -30;
} // namespace quiescence

/// The bonuses and penalties for a move's history score.
namespace history_bonus {
constexpr int of_cutoff(Depth depth) {
    return std::min(380 * depth - 120, 2600);
}

/// The history penalty for a move that was searched in vain before the move that caused the cutoff.
constexpr int of_failure(Depth depth) {
    return -std::min(640 * depth - 160, 2800);
}

/// The history bonus or penalty for the change that a quiet move made to the static evaluation.
constexpr int of_gain(Value gain) {
    return 30 * (std::clamp(gain, -50, 40) + 10);
}

/// The history bonus for a move whose replies all failed low. It grows with the number of signs
/// that this was unexpected.
constexpr int of_surprises(int count, Depth depth) {
    return std::min(of_cutoff(depth) * count * 4 / 5, 6000);
}
inline constexpr Depth surprising_depth = 6;
inline constexpr int surprising_lateness = 9;
inline constexpr Value surprising_gain = 28;
} // namespace history_bonus

} // namespace heatmate::engine
