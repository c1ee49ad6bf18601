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

/// What an "info" line says of one line of a search.
struct InfoLine {
    /// A search that has failed high or low only knows a bound of the score.
    enum class Bound : std::uint8_t { exact, lower_or_upper };

    /// From 1.
    int rank = 1;
    Bound bound = Bound::exact;
    /// It has one line, with as many of its moves as are legal.
    engine::Report report;
};

/// None for a line without a score and a legal move from `board`.
std::optional<InfoLine> parse_info_line(std::string_view line, Board board);

/// The report of an "info" line that has an exact score for the best line.
std::optional<engine::Report> report_in(std::string_view line, Board board);

/// The command that tells an engine a game.
std::string position_request(const GameLine& game);

} // namespace heatmate
