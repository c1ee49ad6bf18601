#pragma once

#include "core/setup.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::training {

/// The phase of a game. The opening ends after move 12. The endgame has at most six pieces besides
/// kings and pawns.
enum class GamePhase : std::uint8_t { opening, middlegame, endgame };

inline constexpr std::array all_phases{GamePhase::opening, GamePhase::middlegame,
                                       GamePhase::endgame};

/// The name of a game phase, such as "opening". Lichess's puzzles use the same words as themes.
std::string name_of(GamePhase phase);
std::optional<GamePhase> phase_named(std::string_view word);

/// The phase of each position of a game, including the first and the last. A game never returns to
/// an earlier phase.
std::vector<GamePhase> phases_of(const GameLine& game);

} // namespace heatmate::training
