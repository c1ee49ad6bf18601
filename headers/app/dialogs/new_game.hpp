#pragma once

#include "app/shared/context.hpp"
#include "core/text.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace heatmate::app {

// Each of these asks for the players of a plan, and starts it.

void ask_opponent_and_colour(Context& context, const GamePlan& plan, const Action& on_back = {});
/// With the pace and the number of games.
void ask_two_bots(Context& context, const GamePlan& plan, const Action& on_back = {});
/// First, whether they are people or bots.
void ask_who_plays(Context& context, const GamePlan& plan);
/// The same from the middle of a game, unless it is over there.
void play_on_from(Context& context, const GamePlan& plan);

/// The first position of a game; in Chess960, one by chance.
Board first_board(Context& context, Variant variant);

/// Reads the seconds between two bots' moves.
Expected<Milliseconds> parse_pace(std::string_view text);

using BotHandler = std::function<void(const PlayerSpec&)>;

/// Lists the bots in order of strength and asks for one. Enter takes the last opponent.
void ask_for_bot(Context& context, const std::string& title, const BotHandler& on_bot,
                 Action on_back);

void remember_opponent(Context& context, const PlayerSpec& bot);

/// The way to another clock for new games, from a question that `then` asks again.
Option clock_option(Context& context, const std::optional<TimeControl>& present,
                    const Action& then);
std::optional<Error> choose_clock(Context& context, std::string_view text, const Action& then);
/// Whether an answer to some other question is meant as a clock.
inline bool looks_like_clock(std::string_view answer) {
    return !answer.empty() && is_digit(answer.front()) &&
           answer.find('+') != std::string_view::npos;
}

} // namespace heatmate::app
