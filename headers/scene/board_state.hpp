#pragma once

#include "core/arrow_or_circle.hpp"
#include "core/rating.hpp"
#include "core/score.hpp"
#include "core/setup.hpp"
#include "core/time.hpp"
#include "scene/linked_text.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// What is shown about one player beside the board.
struct PlayerInfo {
    std::string name;
    std::vector<PieceKind> captured;
    /// The player's material lead in pawns, negative if behind.
    int lead = 0;
    std::optional<Milliseconds> clock;
    /// The player's accuracy in per cent, once the game has been reviewed.
    std::optional<double> accuracy{};
    std::optional<Rating> rating{};

    /// The rating as it follows the name, such as " 1400". Empty if the name ends with it anyway.
    std::string rating_suffix() const;
};

/// The move list beside the board: the moves of a line, and how many of them lead to the displayed
/// position.
struct ScoreSheet {
    struct ListedMove {
        int number = 1;
        Color mover = Color::white;
        std::string san;
        /// The move's annotation symbol, such as "!?", or empty.
        std::string mark{};
        /// The time that the mover had left after the move, if the game records it.
        std::optional<Milliseconds> clock{};
    };

    std::vector<ListedMove> moves;
    std::size_t shown = 0;

    /// The first `count` plies as rows of text, with one row for each move number.
    std::vector<std::string> rows(std::size_t count) const;
};

/// A board overlay with a number on each destination square: the heatmap bot's score for moving
/// there, or the percentage of people who do.
struct HeatmapOverlay {
    enum class HeatLevel : std::uint8_t { cold, mild, warm, hot };
    struct SquareValue {
        int score = 0;
        HeatLevel warmth = HeatLevel::cold;
    };

    /// The heading above the heatmap's list of candidate moves.
    std::string title{};
    /// The sentence that explains the heatmap's numbers.
    std::string legend{};
    BySquare<std::optional<SquareValue>> spots{};
    /// A line of text for each of the top moves, such as "Nf3 50: heat 38, check 12".
    std::vector<std::string> candidates{};
};

/// What is highlighted on the board. It lasts until the board is next shown.
struct Highlight {
    /// The move that was played from the displayed position, and the move that the coach prefers.
    struct MoveComparison {
        Move played;
        Move better;
        std::string played_san;
        std::string better_san;
    };

    std::vector<Square> squares{};
    std::optional<HeatmapOverlay> heatmap{};
    std::optional<MoveComparison> comparison{};
    /// The answer in an exercise that was just judged right, or wrong.
    std::optional<Move> right_move{};
    std::optional<Move> wrong_move{};
};

/// Everything needed to draw a board and the information beside it: players, moves, score and
/// status.
struct BoardState {
    PositionSetup position;
    Color bottom = Color::white;
    std::optional<Move> last_move;
    std::optional<Square> checked_king;
    Highlight highlight;
    ByColor<PlayerInfo> players;
    ScoreSheet sheet;
    /// The position's score from White's point of view. Empty while the score is turned off.
    std::optional<Score> score;
    /// The score as White's winning chances, from 0 to 1, for the evaluation bar.
    double chances = 0.5;
    /// The status line, such as "White to move" or "Black wins by checkmate".
    std::string status;
    std::string opening;
    /// The arrows and circles that the game's PGN comments draw in this position.
    std::vector<ArrowOrCircle> shapes{};
    /// Text that a printed diagram has beside the board. If there is any, it replaces the move list
    /// and the captured pieces.
    std::vector<LinkedText> captions{};
};

} // namespace heatmate
