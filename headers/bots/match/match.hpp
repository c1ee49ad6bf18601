#pragma once

#include "bots/bot_factory.hpp"
#include "bots/match/referee.hpp"
#include "bots/match/statistics.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate {

/// The settings of a match between two bots.
struct MatchPlan {
    PlayerSpec first;
    PlayerSpec second;
    int games = 0;
    std::optional<TimeControl> clock{};
    /// The match's openings. Each is played twice, with colours reversed. The list is reused from
    /// its start if it is too short.
    std::vector<GameLine> openings{};
    int concurrency = 1;
    std::optional<Sprt> sprt{};
    BotOptions bots{};
    /// Whether a reused opening is extended by a few more moves, so that no game is repeated.
    bool varies_openings = false;
};

/// One finished game of a match.
struct MatchGame {
    /// The game's number in the match, counted from 1.
    int number = 0;
    PgnGame record;
    WinDrawOrLoss score = WinDrawOrLoss::draw;
    std::optional<std::string> incident;
    /// True if a player could not start or play the variant, so that the result says nothing about
    /// its strength.
    bool is_void = false;
};

/// A callback for each finished game of a match. It is called in the order of the games' numbers,
/// by one thread at a time.
using MatchListener = std::function<void(const MatchGame&, const MatchScore&)>;

/// Plays a match until all games are done, the SPRT has reached a decision, or a stop is requested.
/// An exception in one game stops all games and is rethrown.
MatchScore play_match(const MatchPlan& plan, std::stop_source stop, const MatchListener& on_game);

} // namespace heatmate
