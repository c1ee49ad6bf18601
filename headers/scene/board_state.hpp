#pragma once

#include "core/board_shape.hpp"
#include "core/score.hpp"
#include "core/setup.hpp"
#include "core/time.hpp"
#include "scene/panel.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// What is shown of one player.
struct PlayerInfo {
    std::string name;
    std::vector<PieceKind> captured;
    /// This side's points less its opponent's.
    int lead = 0;
    std::optional<Milliseconds> clock;
    /// In a game that has been reviewed.
    std::optional<double> accuracy{};
};

/// The moves of a line, and how many of them lead to the position that is shown.
struct ScoreSheet {
    struct Line {
        int number = 1;
        Color mover = Color::white;
        std::string san;
        /// "!?", or empty.
        std::string mark{};
    };

    std::vector<Line> moves;
    std::size_t shown = 0;

    /// One row a move number, " 3. Nc3     Nf6", for the first `count` moves.
    std::vector<std::string> rows(std::size_t count) const;
};

/// A number on each square that moves go to: what the heatmap bot sees, or what people play.
struct Heatmap {
    enum class Warmth : std::uint8_t { cold, mild, warm, hot };
    struct Spot {
        int score = 0;
        Warmth warmth = Warmth::cold;
    };

    /// It leads to the candidates.
    std::string title{};
    /// What the numbers mean.
    std::string legend{};
    BySquare<std::optional<Spot>> spots{};
    /// "Nf3 50: heat 38, check 12", for each of the top moves.
    std::vector<std::string> candidates{};
};

/// What is pointed out on the board, until it is next shown.
struct Highlight {
    /// A move that is about to be played, beside the one that the coach would play.
    struct MoveComparison {
        Move played;
        Move better;
        std::string played_san;
        std::string better_san;
    };

    std::vector<Square> squares{};
    std::optional<Heatmap> heatmap{};
    std::optional<MoveComparison> contrast{};
};

/// A board, and what stands beside it.
struct BoardState {
    Setup position;
    Color bottom = Color::white;
    std::optional<Move> last_move;
    std::optional<Square> checked_king;
    Highlight highlight;
    ByColor<PlayerInfo> seats;
    ScoreSheet sheet;
    /// For White; none while the score is turned off.
    std::optional<Score> score;
    /// The same as White's chances, from 0 to 1.
    double chances = 0.5;
    /// "White to move", "Black wins by checkmate".
    std::string status;
    std::string opening;
    /// What the game's annotator drew here.
    std::vector<BoardShape> shapes{};
    /// If there are any, they take the place of the sheet and the captures.
    std::vector<Panel> panels{};
};

} // namespace heatmate
