#pragma once

#include "bots/heatmap/heatmap_bot.hpp"
#include "core/score.hpp"
#include "ui/view/palette.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::ui {

/// What is shown of one player.
struct SeatCard {
    std::string name;
    std::vector<PieceKind> captured;
    /// This side's points less its opponent's.
    int lead = 0;
    std::optional<Milliseconds> clock;

    bool operator==(const SeatCard&) const = default;
};

/// The moves of a game in SAN, and how many of them lead to the position that is shown.
struct ScoreSheet {
    int first_number = 1;
    Color first_mover = Color::white;
    std::vector<std::string> sans;
    std::size_t shown = 0;

    /// The move number and the mover of the move at `index`.
    int number_of(std::size_t index) const {
        return first_number + (static_cast<int>(index) + index_of(first_mover)) / 2;
    }
    Color mover_of(std::size_t index) const {
        return index % 2 == 0 ? first_mover : opposite(first_mover);
    }
    /// "3... Nf6".
    std::string labelled(std::size_t index) const;
    /// One row a move number, " 3. Nc3     Nf6", for the first `count` moves.
    std::vector<std::string> rows(std::size_t count) const;
};

/// All that a view needs to draw a game, as plain data.
struct Scene {
    Setup position;
    Color bottom = Color::white;
    std::optional<Move> last_move;
    std::optional<Square> checked_king;
    /// Squares that are pointed out: where a piece can go, or a hint.
    std::vector<Square> marked;
    ByColor<SeatCard> seats;
    ScoreSheet sheet;
    /// For White; none while the score is turned off.
    std::optional<Score> score;
    /// "White to move", "Black wins by checkmate".
    std::string status;
    std::string opening;
    std::optional<HeatmapView> heatmap;
};

/// The part of a scene that a board alone decides.
Scene scene_of(const Board& board, Color bottom);

} // namespace heatmate::ui
