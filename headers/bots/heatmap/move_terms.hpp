#pragma once

#include "rules/board.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace heatmate {

/// The terms that make up the heatmap bot's score for a move.
enum class MoveTerm : std::uint8_t { heat, material, danger, promotion, check, mate, draw, hunt };

inline constexpr std::array all_move_terms{
    MoveTerm::heat,  MoveTerm::material, MoveTerm::danger, MoveTerm::promotion,
    MoveTerm::check, MoveTerm::mate,     MoveTerm::draw,   MoveTerm::hunt};

/// A move's score from each of the heatmap bot's terms, in centipawns.
using MoveTerms = EnumArray<MoveTerm, int, all_move_terms.size()>;

std::string name_of(MoveTerm term);

/// Judges a legal move by the position that it leads to. No reply is searched.
MoveTerms judge_move(const Board& board, Move move);

int total_of(const MoveTerms& terms);

} // namespace heatmate
