#pragma once

#include "app/play/seats.hpp"
#include "rules/outcome.hpp"
#include "storage/game_store.hpp"

#include <string>

namespace heatmate::app {

/// Several games between two bots, who change colours after each.
struct BotSeries {
    int games = 1;
    /// Of the bot that had White at first. The present game is left out, since its end can be
    /// undone.
    TrackRecord earlier{};

    int played() const { return earlier.wins + earlier.draws + earlier.losses; }
    bool has_next() const { return played() + 1 < games; }
    Color side_of_first() const { return played() % 2 == 0 ? Color::white : Color::black; }
    TrackRecord with(const Outcome& outcome) const;
    std::string tally(const Outcome& outcome, const ByColor<std::string>& names) const;
};

/// After a person's game against a level: their record against it, and whether to go up or down.
void suggest_next_level(Context& context, const Seats& seats, const Outcome& outcome);

/// Counts a person's game against a bot for their rating, and says what that is now.
void rate_game(Context& context, const Seats& seats, const Outcome& outcome);

} // namespace heatmate::app
