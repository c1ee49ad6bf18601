#include "engine/search/move_picker.hpp"

#include "engine/board/exchange.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::engine {

namespace {

namespace ordering {
constexpr int victim_weight = 12;
constexpr int history_per_exchange_point = 64;
/// Enough that a bishop for a knight is no losing capture.
constexpr int tolerated_loss = 20;
constexpr int check_bonus = 6000;
constexpr int escape_bonus = 8000;
} // namespace ordering

} // namespace

PackedMove MovePicker::next() {
    if (stage_ == Stage::table) {
        stage_ = Stage::list_noisy;
        if (is_playable(position_, hints_.table_move))
            return hints_.table_move;
    }
    if (stage_ <= Stage::noisy)
        if (const PackedMove move = next_noisy(); move.exists())
            return move;
    if (stage_ <= Stage::quiet && !skips_quiet_)
        if (const PackedMove move = next_quiet(); move.exists())
            return move;
    stage_ = Stage::losing;
    return losing_taken_ < losing_end_
               ? PackedMove(static_cast<std::uint16_t>(list_[losing_taken_++]))
               : PackedMove();
}

void MovePicker::skip_quiet_moves_but_checks() {
    if (stage_ != Stage::quiet) {
        skip_quiet_moves();
    } else if (!std::exchange(has_only_checks_, true)) {
        const auto is_no_check = [this](std::int32_t entry) {
            const PackedMove move(static_cast<std::uint16_t>(entry));
            return !checks_[position_.kind_on(move.from())].has(move.to());
        };
        end_ = static_cast<int>(
            std::remove_if(list_.begin() + taken_, list_.begin() + end_, is_no_check) -
            list_.begin());
    }
}

PackedMove MovePicker::next_noisy() {
    if (std::exchange(stage_, Stage::noisy) == Stage::list_noisy)
        list_noisy();
    while (taken_ < end_) {
        const PackedMove move = take_best();
        if (move == hints_.table_move)
            continue;
        const bool underpromotes = move.promotes() && move.promotion() != PieceKind::queen;
        if (!underpromotes && exchange_reaches(position_, move,
                                               -history_.of_noisy(position_, move) /
                                                       ordering::history_per_exchange_point -
                                                   ordering::tolerated_loss))
            return move;
        list_[losing_end_++] = move.bits();
    }
    stage_ = Stage::killer;
    return {};
}

PackedMove MovePicker::next_quiet() {
    if (stage_ == Stage::killer) {
        stage_ = Stage::list_quiet;
        if (position_.is_noisy(hints_.killer))
            hints_.killer = {};
        if (hints_.killer != hints_.table_move && is_playable(position_, hints_.killer))
            return hints_.killer;
    }
    if (std::exchange(stage_, Stage::quiet) == Stage::list_quiet)
        list_quiet();
    while (taken_ < end_)
        if (const PackedMove move = take_best(); move != hints_.table_move && move != hints_.killer)
            return move;
    return {};
}

/// The most valuable victim first; among equals, history and then the least valuable attacker.
[[gnu::flatten]] void MovePicker::list_noisy() {
    for_each_move<Scope::noisy>(position_, [this](PackedMove move) {
        const int gain = exchange_values[position_.victim_of(move)] +
                         (move.promotes() ? exchange_values[move.promotion()] : 0);
        add(move, ordering::victim_weight * gain + history_.of_noisy(position_, move) / 2 -
                      index_of(position_.kind_on(move.from())));
    });
}

[[gnu::flatten]] void MovePicker::list_quiet() {
    const Square king = position_.king(position_.them());
    const Bitboard diagonals = bishop_attacks(king, position_.men());
    const Bitboard straights = rook_attacks(king, position_.men());
    checks_ = {pawn_attacks(king, position_.them()),
               knight_table[king],
               diagonals,
               straights,
               diagonals | straights,
               Bitboard()};
    const Bitboard by_pawns =
        pawn_attacks(position_.men(position_.them(), PieceKind::pawn), position_.them());
    for_each_move<Scope::quiet>(position_, [&](PackedMove move) {
        const PieceKind kind = position_.kind_on(move.from());
        int score = history_.of_quiet(position_, move, hints_.recent);
        score +=
            checks_[kind].without(position_.threats()).has(move.to()) ? ordering::check_bonus : 0;
        const Bitboard danger = kind == PieceKind::pawn ? Bitboard() : by_pawns;
        score += (danger.has(move.from()) ? ordering::escape_bonus : 0) -
                 (danger.has(move.to()) ? ordering::escape_bonus : 0);
        add(move, score / 4);
    });
}

void MovePicker::add(PackedMove move, int score) {
    list_[end_++] = score * 65'536 + move.bits();
}

PackedMove MovePicker::take_best() {
    // Carrying the largest along, without a branch, costs less than a branch that is guessed wrong.
    std::int32_t best = list_[taken_++];
    for (int index = taken_; index < end_; ++index) {
        const std::int32_t other = list_[index];
        list_[index] = std::min(best, other);
        best = std::max(best, other);
    }
    return PackedMove(static_cast<std::uint16_t>(best));
}

} // namespace heatmate::engine
