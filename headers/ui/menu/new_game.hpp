#pragma once

#include "ui/context.hpp"
#include "ui/question.hpp"

#include <string_view>

namespace heatmate::ui {

void start_player_vs_player(Context& context);
/// Asks for the bot and the colour, and starts the game.
void ask_bot_vs_player(Context& context);
/// Asks for both bots, the pace and the number of games, and starts them.
void ask_bot_vs_bot(Context& context);
/// Asks who goes on from the end of `game`, and starts that as a new game.
void ask_who_plays_on(
    Context& context, const Game& game, const Action& on_back = [] {});

/// Reads the seconds between two bots' moves.
Expected<Milliseconds> parse_pace(std::string_view text);

} // namespace heatmate::ui
