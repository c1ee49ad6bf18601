#pragma once

#include "coach/coach_engine.hpp"
#include "coach/verdict.hpp"

#include <cstddef>

namespace heatmate::coach {

/// A move that loses this many points of Win% may turn out to be a mistake in a deeper search.
inline constexpr double near_mistake = 7;

/// A move to be judged, with the game before it, and the best line and best reply from a quick
/// search.
struct MoveAnalysis {
    GameLine game;
    Move move;
    engine::Variation best;
    engine::Variation reply;
    /// The number of moves being analysed while the user waits. With fewer moves, a borderline move
    /// is searched more deeply.
    std::size_t moves_to_analyse = 1;
    /// A review of many games looks again at a doubtful move only half as long.
    enum class SecondLook : std::uint8_t { full, brief };
    SecondLook second_look = SecondLook::full;
    /// The explanation follows the answers that people of this rating would try.
    Rating rating = average_rating;
};

MoveAnalysis quick_analysis_of(CoachEngine& coach_engine, const GameLine& game, Move move);
/// Judges a move. One that looks bad is first searched again, more deeply and together with the
/// best move, before it is marked as an error.
MoveVerdict examine(CoachEngine& coach_engine, MoveAnalysis analysis);

/// Asks the questions that explain a good move, and keeps the answers in its verdict. A review does
/// so only for the moves that it praises.
void look_for_purpose(CoachEngine& coach_engine, const Board& board, MoveVerdict& verdict);

} // namespace heatmate::coach
