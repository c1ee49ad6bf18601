#pragma once

#include "core/game_result.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

/// The reason why a game ended.
enum class Termination : std::uint8_t {
    checkmate,
    resignation,
    time_forfeit,
    stalemate,
    threefold_repetition,
    fifty_move_rule,
    insufficient_material,
    agreement,
    timeout_vs_insufficient_material,
    // Only a server ends a game in these ways. An aborted game has no result.
    abandonment,
    adjudication,
    aborted
};

/// How a game ended, and why. A draw has no winner.
struct Outcome {
    Termination reason = Termination::agreement;
    std::optional<Color> winner;

    GameResult result() const {
        return reason == Termination::aborted ? GameResult::unfinished : result_for(winner);
    }
    bool operator==(const Outcome&) const = default;
};

/// The outcome that the position itself forces, if any. Checkmate and stalemate take precedence
/// over the other draws.
std::optional<Outcome> outcome_on(const Board& board);

bool is_checkmate(const Board& board);

/// The outcome when a side runs out of time: a loss, or a draw if the other side could never mate.
Outcome outcome_of_timeout(const Board& board, Color flagged);

/// The name of the reason why a game ended: "checkmate", "fifty-move rule".
std::string name_of(Termination reason);
std::optional<Termination> parse_termination(std::string_view name);

/// A game's outcome as a phrase: "White wins by checkmate", "Draw by stalemate".
std::string outcome_in_words(const Outcome& outcome);

} // namespace heatmate
