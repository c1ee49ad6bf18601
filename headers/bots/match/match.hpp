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

struct MatchPlan {
    PlayerSpec first;
    PlayerSpec second;
    int games = 0;
    std::optional<TimeControl> clock{};
    /// Each is played twice, with the colours changed. They come round again if they are too few.
    std::vector<GameLine> openings{};
    int concurrency = 1;
    std::optional<Sprt> sprt{};
    BotOptions bots{};
};

struct MatchGame {
    /// From 1.
    int number = 0;
    PgnGame record;
    GameScore score = GameScore::draw;
    std::optional<std::string> incident;
};

/// Told of each game in the order of their numbers, by one thread at a time.
using MatchListener = std::function<void(const MatchGame&, const Tally&)>;

/// Plays until the games are done, the test has decided, or a stop is requested.
Tally play_match(const MatchPlan& plan, std::stop_source stop, const MatchListener& on_game);

} // namespace heatmate
