#pragma once

#include "app/shared/context.hpp"

namespace heatmate::app {

/// The three ways to play: Player vs Player, Bot vs Player, and Bot vs Bot.
enum class GameMode : std::uint8_t { two_people, against_bot, two_bots };
inline constexpr std::array all_game_modes{GameMode::two_people, GameMode::against_bot,
                                           GameMode::two_bots};

/// A mode's name in the menu, such as "Bot vs Player", and the word that is typed for it.
std::string label_of(GameMode mode);
std::string word_for(GameMode mode);

/// Opens the form for a new game, filled in as last time. Sending it starts the game.
void open_game_form(AppContext& context, GameMode mode);

/// Offers the form instead of the open question, for a game from the position of `plan`. Without a
/// mode, the form asks for that too.
void attach_game_form(AppContext& context, std::optional<GameMode> mode,
                      const NewGameOptions& plan);

/// Whether the user last chose to play rated games.
bool prefers_rated_games(const Settings& settings);

} // namespace heatmate::app
