#pragma once

#include "core/rating.hpp"
#include "online/json.hpp"
#include "rules/clock.hpp"
#include "rules/outcome.hpp"

#include <variant>

// What Lichess's Board API sends, as checked values. Every id has passed `is_plain_name`, every
// text is printable, and every move is legal.
namespace heatmate::online {

struct OnlinePlayer {
    std::string name{};
    std::optional<Rating> rating{};
};

/// A game of the user's that has begun, now or earlier.
struct GameStarted {
    std::string id;
    Color side{};
    OnlinePlayer opponent{};
    bool has_clock = true;
    /// Lichess lets only its own pages play bullet, and Heatmate knows two variants.
    bool is_playable = true;
};

struct GameFinished {
    std::string id;
};

struct ChallengeMade {
    std::string id;
    OnlinePlayer challenger{};
    /// The terms in words, such as "10+5, rated".
    std::string terms{};
    bool is_playable = true;
};

/// A challenge was cancelled or declined.
struct ChallengeGone {
    std::string id;
};

using AccountEvent = std::variant<GameStarted, GameFinished, ChallengeMade, ChallengeGone>;

/// The event in a line of the account's stream. Empty if it is of no known kind, or malformed.
std::optional<AccountEvent> account_event_in(const Json& json);

/// What never changes in a game.
struct GameFacts {
    PositionSetup start = standard_setup();
    ByColor<OnlinePlayer> players{};
    std::optional<TimeControl> clock{};
    bool is_rated = false;
    /// "rapid", "correspondence" and the like.
    std::string speed{};
    std::chrono::sys_seconds created{};
};

/// A game as it stands on the server.
struct GameState {
    MoveList moves{};
    ByColor<Milliseconds> clocks{};
    ByColor<bool> offers_draw{};
    ByColor<bool> asks_takeback{};
    std::optional<Outcome> outcome{};
    /// How long a side has left for its first move, before the game is aborted.
    std::optional<Milliseconds> first_move_within{};
};

/// The facts in a `gameFull`.
Expected<GameFacts> game_facts_in(const Json& json);
/// The state in a `gameState`, which a `gameFull` also holds.
Expected<GameState> game_state_in(const Json& json, const PositionSetup& start);

struct ChatLine {
    std::string name;
    std::string text;
};

/// The opponent has left, or has come back.
struct OpponentPresence {
    bool is_gone = false;
    /// How long until the win can be claimed.
    Milliseconds claim_after{};
};

using GameEvent = std::variant<GameFacts, GameState, ChatLine, OpponentPresence>;

} // namespace heatmate::online
