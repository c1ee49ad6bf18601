#pragma once

#include "engine/report.hpp"
#include "rules/board.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace heatmate {

/// The legal move that an engine's word stands for. Castling may be in either variant's form.
std::optional<Move> engine_move_in(std::string_view word, const Board& board);

/// What an "info" line says of a search from `board`, with as much of its line as is legal.
/// Only an exact score of its best line counts.
std::optional<engine::Report> report_in(std::string_view line, Board board);

/// The same for any of the lines of a search, with its rank from 1.
std::optional<std::pair<int, engine::Report>> ranked_report_in(std::string_view line, Board board);

/// The command that tells an engine a game.
std::string position_request(const GameLine& game);

} // namespace heatmate
