#pragma once

#include "core/castling.hpp"

#include <optional>

namespace heatmate {

/// A position as plain data, with the same information as a FEN. It has not been checked for
/// legality.
struct PositionSetup {
    BySquare<std::optional<ColoredPiece>> pieces{};
    Color side_to_move = Color::white;
    CastlingRights castling;
    std::optional<Square> en_passant;
    int halfmove_clock = 0;
    int move_number = 1;
    Variant variant = Variant::standard;

    bool operator==(const PositionSetup&) const = default;
};

/// The position in which a game of chess begins.
PositionSetup standard_setup();

inline constexpr int chess960_starts = 960;
/// The number of the Chess960 starting position that is the standard starting position.
inline constexpr int usual_chess960_start = 518;

/// A Chess960 starting position by its number, 0 to 959, in Reinhard Scharnagl's numbering.
PositionSetup chess960_setup(int number);

/// Whether a position is the standard starting position or a Chess960 starting position.
bool is_starting_position(const PositionSetup& setup);

/// A starting position and the moves played from it. Unlike a FEN, this is enough to detect
/// repetitions.
struct GameLine {
    PositionSetup start;
    MoveList moves;

    bool operator==(const GameLine&) const = default;
};

} // namespace heatmate
