#pragma once

#include "coach/themes/theme.hpp"
#include "core/expected.hpp"
#include "core/rating.hpp"
#include "core/setup.hpp"
#include "training/cards/card.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::training {

// Themes that only the user's own mistakes have: one made in a winning position, one that spoiled
// an ending, and one that is made again and again.
inline constexpr std::string_view advantage_theme = "advantage";
inline constexpr std::string_view spoiled_win_theme = "spoiledWin";
inline constexpr std::string_view spoiled_draw_theme = "spoiledDraw";
inline constexpr std::string_view habit_theme = "habit";

/// A position with a line to find: a puzzle, or a position in which the user made a mistake.
struct TrainingProblem {
    /// A start position and the moves that lead from it to the position to solve.
    GameLine posed{};
    /// The solution's moves. For a mistake it is the engine's best line, which goes on beyond what
    /// the user must find.
    MoveList solution{};
    /// The problem's themes as Lichess's identifiers, which include themes that the coach does not
    /// know.
    std::vector<std::string> themes{};
    /// The difficulty rating of a puzzle. A problem made from a mistake has none.
    Rating rating{};
    /// The bad move that the user played here. A puzzle has none.
    std::optional<Move> mistake{};

    /// Whether the problem has a theme. An empty theme matches every problem. A mistake also has
    /// its game phase as a theme.
    bool has_theme(std::string_view theme) const;
    /// The problem's themes that the coach knows as a `Theme`.
    std::vector<coach::Theme> known_themes() const;
};

/// Checks that a problem's position and moves are legal, and returns the error if not. Every
/// problem read from a file is checked before use.
std::optional<Error> find_fault(const TrainingProblem& problem);

/// The spaced-repetition card of a problem. The problem must have passed `find_fault`.
Card card_of(const TrainingProblem& problem);

/// The identifiers of the given themes. A named mating pattern also adds "mate".
std::vector<std::string> theme_codes(const std::vector<coach::Theme>& themes);

/// Normalises a theme's name for comparison: "Back-rank mates" and "backRankMate" both become
/// "backrankmate".
std::string theme_key(std::string_view theme);

/// Parses moves in UCI notation, separated by spaces or commas.
Expected<MoveList> parse_uci_moves(std::string_view text);

} // namespace heatmate::training
