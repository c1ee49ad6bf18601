#pragma once

#include "engine/board/position.hpp"
#include "engine/eval/score_sinks.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace heatmate::engine {

/// The hand-crafted static evaluation. Each thread needs its own instance, because it holds a pawn
/// hash table.
class Evaluator {
public:
    /// The hand-crafted evaluation of a position, in centipawns for the side to move.
    int evaluate(const Position& position);
    void prefetch(const Position& position) const {
        __builtin_prefetch(&cache_[cache_key(position) % cache_size]);
    }

private:
    /// An entry of the pawn hash table: the score of the pawns and kings, and the passed pawns.
    struct PawnEntry {
        std::uint32_t check = 0;
        TaperedScore score;
        Bitboard passers;
    };

    static Key cache_key(const Position& position) {
        return position.pawn_key() ^
               zobrist.pieces[Color::white][PieceKind::king][position.king(Color::white)] ^
               zobrist.pieces[Color::black][PieceKind::king][position.king(Color::black)];
    }
    const PawnEntry& pawn_entry(const Position& position);

    static constexpr std::size_t cache_size = 16'384;
    std::array<PawnEntry, cache_size> cache_{};
};

/// Counts how often each evaluation feature occurs in a position, without the pawn hash table.
FeatureCountSink count_features(const Position& position);

/// The game phase by the remaining pieces: `full_phase` at the start, and zero with only kings and
/// pawns.
int phase_of(const Position& position);

/// The final evaluation for White: tapers the summed weights by game phase and applies the endgame
/// rules.
int final_value(const Position& position, TaperedScore sum);

} // namespace heatmate::engine
