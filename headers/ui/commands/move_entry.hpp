#pragma once

#include "ui/context.hpp"
#include "ui/game/controller.hpp"
#include "ui/question.hpp"

#include <functional>
#include <string_view>

namespace heatmate::ui {

using MoveHandler = std::function<void(Move)>;

/// Asks what a pawn becomes, and hands over the finished move unless the player backs out.
void ask_promotion(
    Context& context, Move move, const MoveHandler& on_move, Action on_back = [] {});

/// Plays the move that a person typed, asks for what it leaves open, or says why it is refused.
void enter_move(GameController& controller, std::string_view text);

} // namespace heatmate::ui
