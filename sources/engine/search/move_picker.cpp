#include "engine/search/move_picker.hpp"

#include "engine/board/exchange.hpp"
#include "engine/search/parameters.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::engine {

PackedMove MovePicker::next() {
    if (stage_ == PickerStage::table) {
        stage_ = PickerStage::list_noisy;
        if (is_playable(position_, hints_.table_move))
            return hints_.table_move;
    }
    if (stage_ <= PickerStage::noisy)
        if (const PackedMove move = next_noisy(); move.exists())
            return move;
    if (stage_ <= PickerStage::quiet && !skips_quiet_)
        if (const PackedMove move = next_quiet(); move.exists())
            return move;
    stage_ = PickerStage::losing;
    return losing_taken_ < losing_end_ ? move_of(noisy_[losing_taken_++]) : PackedMove();
}

void MovePicker::skip_quiet_moves_but_checks() {
    if (stage_ != PickerStage::quiet)
        skip_quiet_moves();
    else if (!std::exchange(has_only_checks_, true))
        quiet_.keep_only_checks(position_);
}

PackedMove MovePicker::next_noisy() {
    if (std::exchange(stage_, PickerStage::noisy) == PickerStage::list_noisy)
        list_noisy();
    while (taken_ < end_) {
        const PackedMove move = take_best_noisy();
        if (move == hints_.table_move)
            continue;
        const bool underpromotes = move.promotes() && move.promotion() != PieceKind::queen;
        if (!underpromotes && see_at_least(position_, move,
                                           -history_.of_noisy(position_, move) /
                                                   ordering::history_per_exchange_point -
                                               ordering::tolerated_loss))
            return move;
        noisy_[losing_end_++] = move.bits();
    }
    stage_ = PickerStage::list_quiet;
    return {};
}

PackedMove MovePicker::next_quiet() {
    if (std::exchange(stage_, PickerStage::quiet) == PickerStage::list_quiet)
        quiet_.list(position_, history_, hints_.recent);
    for (PackedMove move = quiet_.take_best(); move.exists(); move = quiet_.take_best())
        if (move != hints_.table_move)
            return move;
    return {};
}

/// The most valuable victim first; among equals, history and then the least valuable attacker.
[[gnu::flatten]] void MovePicker::list_noisy() {
    for_each_move<MoveGenType::noisy>(position_, [this](PackedMove move) {
        const int gain = exchange_values[position_.victim_of(move)] +
                         (move.promotes() ? exchange_values[move.promotion()] : 0);
        noisy_[end_++] =
            ranked(move, ordering::victim_weight * gain + history_.of_noisy(position_, move) / 2 -
                             index_of(position_.kind_on(move.from())));
    });
}

PackedMove MovePicker::take_best_noisy() {
    // Carrying the largest along, without a branch, costs less than a branch that is guessed wrong.
    RankedMove best = noisy_[taken_++];
    for (int index = taken_; index < end_; ++index) {
        const RankedMove other = noisy_[index];
        noisy_[index] = std::min(best, other);
        best = std::max(best, other);
    }
    return move_of(best);
}

} // namespace heatmate::engine
