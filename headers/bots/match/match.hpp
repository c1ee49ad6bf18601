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
    /// Whether openings that come round again get a few more moves, so that no game is repeated.
    bool varies_openings = false;
};

struct MatchGame {
    /// From 1.
    int number = 0;
    PgnGame record;
    GameScore score = GameScore::draw;
    std::optional<std::string> incident;
    /// A player never came to play, so the score says nothing of its strength.
    bool is_void = false;
};

/// Told of each game in the order of their numbers, by one thread at a time.
using MatchListener = std::function<void(const MatchGame&, const MatchScore&)>;

/// Plays until the games are done, the test has decided, or a stop is requested. What goes wrong
/// in one game stops them all, and is thrown.
MatchScore play_match(const MatchPlan& plan, std::stop_source stop, const MatchListener& on_game);

} // namespace heatmate
