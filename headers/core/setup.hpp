#pragma once

#include "core/castling.hpp"

#include <optional>

namespace heatmate {

/// A plain description of a position: what a FEN says. Nothing here is known to be legal.
struct Setup {
    BySquare<std::optional<ColoredPiece>> men{};
    Color side_to_move = Color::white;
    CastlingRights castling;
    std::optional<Square> en_passant;
    int halfmove_clock = 0;
    int move_number = 1;
    Variant variant = Variant::standard;

    bool operator==(const Setup&) const = default;
};

/// The position in which a game of chess begins.
Setup standard_setup();

inline constexpr int chess960_starts = 960;
/// The number of the start that has the usual back rank.
inline constexpr int usual_chess960_start = 518;

/// A start of Chess960 by its number, from 0, as Reinhard Scharnagl counts them.
Setup chess960_setup(int number);

/// Whether no move has been made yet: it is the standard position, or a start of Chess960.
bool is_first_position(const Setup& setup);

/// Where a game began and what was played: all that is needed to know its repetitions too.
struct GameLine {
    Setup start;
    MoveList moves;
};

} // namespace heatmate
