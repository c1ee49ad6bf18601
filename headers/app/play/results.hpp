#pragma once

#include "app/play/game_players.hpp"
#include "rules/outcome.hpp"
#include "storage/game_store.hpp"

#include <string>

namespace heatmate::app {

/// A series of games between two bots, who swap colours after each game.
struct BotSeries {
    int games = 1;
    /// The wins, draws and losses of the bot that had White in the first game. The current game is
    /// left out, since its end can be undone.
    TrackRecord earlier{};

    int played() const { return earlier.wins + earlier.draws + earlier.losses; }
    bool has_next() const { return played() + 1 < games; }
    Color side_of_first() const { return played() % 2 == 0 ? Color::white : Color::black; }
    TrackRecord with(const Outcome& outcome) const;
    std::string tally(const Outcome& outcome, const ByColor<std::string>& names) const;
};

/// After the user's game against a bot level: their record against that level, and whether to go up
/// or down. It searches the played games, so it belongs in a job.
std::string level_advice(const DataPaths& folders, const PlayerSpec& bot, Color person,
                         const Outcome& outcome);

/// Updates the user's rating with the result of a game against a bot, and returns a sentence on the
/// new rating.
Text rate_game(AppContext& context, const GamePlayers& seats, const Outcome& outcome);

} // namespace heatmate::app
