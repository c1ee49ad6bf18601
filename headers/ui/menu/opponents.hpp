#pragma once

#include "bots/player.hpp"
#include "ui/context.hpp"
#include "ui/question.hpp"

#include <functional>
#include <string>

namespace heatmate::ui {

using BotHandler = std::function<void(const PlayerSpec&)>;

/// Lists the bots in order of strength and asks for one. Enter takes the last opponent.
void ask_for_bot(Context& context, const std::string& title, const BotHandler& on_bot,
                 Action on_back);

void remember_opponent(Context& context, const PlayerSpec& bot);

} // namespace heatmate::ui
