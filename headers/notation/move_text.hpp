#pragma once

#include "core/span_text.hpp"
#include "rules/board.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace heatmate {

/// A move in SAN as it is spoken: "Nxf3+" is "knight takes f3 check". Any other word comes back
/// unchanged.
std::string san_in_words(std::string_view san);

/// A move as a span of a sentence, written in SAN. With `move`, a view can draw it on the board.
Text move_text(const std::string& san, std::optional<Move> move = std::nullopt);
Text move_text(const Board& board, Move move);

/// A move with its number: written "12... Qxb2", and spoken "move 12, Black queen takes b2".
Text numbered_move_text(int number, Color mover, const Text& move);

/// A line of legal moves with their numbers, written as "3... a6 4. Ba4 Nf6".
Text line_text(Board board, std::span<const Move> moves);

/// A legal move at the start of a sentence, written as "Move 12... Qxb2".
Text leading_move_text(const Board& board, Move move);

} // namespace heatmate
