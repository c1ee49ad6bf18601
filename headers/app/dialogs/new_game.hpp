#pragma once

#include "app/shared/context.hpp"
#include "core/text.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace heatmate::app {

// Each of these dialogs asks who plays a planned game, and then starts the game.

void ask_opponent_and_colour(AppContext& context, const NewGameOptions& plan,
                             const Action& on_back = {});
/// Asks for the two bots of a bot-against-bot game, the delay between moves, and the number of
/// games.
void ask_two_bots(AppContext& context, const NewGameOptions& plan, const Action& on_back = {});
/// Asks whether people or bots play the game, and then which bots.
void ask_who_plays(AppContext& context, const NewGameOptions& plan);
/// Asks who plays on from a position in the middle of a game, and starts play. Refuses if the game
/// is over in that position.
void play_on_from(AppContext& context, const NewGameOptions& plan);

/// The starting position of a new game. In Chess960 it is chosen at random.
Board first_board(AppContext& context, Variant variant);

/// Parses the delay between moves, in seconds, for a game between two bots.
Expected<Milliseconds> parse_pace(std::string_view text);

using BotHandler = std::function<void(const PlayerSpec&)>;

/// Lists the bots in order of strength and asks for one. Enter chooses the user's last opponent.
void ask_for_bot(AppContext& context, const std::string& title, const BotHandler& on_bot,
                 Action on_back);

/// The bot that a typed answer names: a level, a rating, a letter of the list, or its full form.
Expected<PlayerSpec> bot_answered(AppContext& context, const std::string& answer);

/// The bots as the options of a form's field, in order of strength.
std::vector<FormField::Option> bot_options(AppContext& context);

/// The usual time controls as the options of a form's field.
std::vector<FormField::Option> clock_options();

/// The longest series of games between two bots.
inline constexpr int longest_series = 1000;

void remember_opponent(AppContext& context, const PlayerSpec& bot);

/// The menu option that changes the time control for new games. Afterwards `then` is called, to
/// show the menu again.
DialogOption clock_option(AppContext& context, const std::optional<TimeControl>& present,
                          const Action& then);
std::optional<Error> choose_clock(AppContext& context, std::string_view text, const Action& then);
/// Whether typed text looks like a time control, such as "5+3", so that it can be accepted as one
/// at another question.
inline bool looks_like_clock(std::string_view answer) {
    return !answer.empty() && is_digit(answer.front()) &&
           answer.find('+') != std::string_view::npos;
}

} // namespace heatmate::app
