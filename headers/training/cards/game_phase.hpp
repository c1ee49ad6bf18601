#pragma once

#include "core/setup.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::training {

/// The opening ends after move 12. The endgame has at most six pieces beside kings and pawns.
enum class GamePhase : std::uint8_t { opening, middlegame, endgame };

inline constexpr std::array all_phases{GamePhase::opening, GamePhase::middlegame,
                                       GamePhase::endgame};

/// "opening". Lichess's puzzles have the same words as themes.
std::string name_of(GamePhase phase);
std::optional<GamePhase> phase_named(std::string_view word);

/// The phase of each position of a game, the first and the last too. It never goes back.
std::vector<GamePhase> phases_of(const GameLine& game);

} // namespace heatmate::training
