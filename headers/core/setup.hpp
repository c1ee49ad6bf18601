#pragma once

#include "core/castling.hpp"

#include <optional>

namespace heatmate {

/// A plain description of a position: what a FEN says. Nothing here is known to be legal.
struct Setup {
    BySquare<std::optional<Man>> men{};
    Color side_to_move = Color::white;
    CastlingRights castling;
    std::optional<Square> en_passant;
    int halfmove_clock = 0;
    int move_number = 1;

    bool operator==(const Setup&) const = default;
};

/// The position in which a game of chess begins.
Setup standard_setup();

/// Where a game began and what was played: all that is needed to know its repetitions too.
struct GameLine {
    Setup start;
    MoveList moves;
};

} // namespace heatmate
