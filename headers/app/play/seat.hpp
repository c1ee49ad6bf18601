#pragma once

#include "app/shared/context.hpp"
#include "engine/engine.hpp"
#include "platform/event_waiter.hpp"
#include "rules/referee.hpp"

#include <functional>
#include <memory>
#include <variant>

namespace heatmate::app {

/// What one player may propose to the other.
enum class Offer : std::uint8_t { draw, takeback };

/// What a player does. Each may come at any time, and the game reacts to it.
namespace seat_event {

struct Moved {
    Move move;
};
struct Offered {
    Offer offer;
};
struct Accepted {
    Offer offer;
};
struct Declined {
    Offer offer;
};
struct Resigned {};
/// The player can no longer play, as when an engine has crashed. The referee has ended the game.
struct Gone {
    std::string reason;
};

} // namespace seat_event

using SeatEvent = std::variant<seat_event::Moved, seat_event::Offered, seat_event::Accepted,
                               seat_event::Declined, seat_event::Resigned, seat_event::Gone>;

/// How fast the bots of a game may move.
struct Pacing {
    /// The least time between two moves, if only bots play.
    Milliseconds pace{};
    bool is_paused = false;
    bool has_person = false;
};

/// The game that a seat belongs to, and the way to send it events.
struct SeatConnection {
    AppContext& context;
    Referee& referee;
    const Pacing& pacing;
    std::function<void(Color, const SeatEvent&)> send;
};

/// One side of a game, whoever plays it. The game tells the seat what is expected of it, and never
/// waits: the seat answers with events, at once or later.
class Seat {
public:
    Seat() = default;
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    virtual ~Seat() = default;

    /// It is this seat's move.
    virtual void take_turn() = 0;
    /// The other seat has made an offer.
    virtual void consider(Offer offer) = 0;
    /// The game is about to change, so whatever the seat was working on is void.
    virtual void halt() {}
    /// Asks the seat to move now.
    virtual void hurry() {}

    virtual void tick() {}
    virtual platform::Timeout next_tick() const { return std::nullopt; }
    /// Whether the game is waiting for this seat, and not for the user.
    virtual bool is_busy() const { return false; }
    /// The latest report of the seat's search, or null.
    virtual const engine::Report* thoughts() const { return nullptr; }
    /// The name that the player gives for itself, as a UCI engine does. Empty if it gives none.
    virtual std::string own_name() const { return ""; }
};

/// The seat of a person at this keyboard. Their moves and offers are input, which the game's screen
/// sends on as this seat's events.
std::unique_ptr<Seat> make_local_seat(const SeatConnection& game, Color color);

/// The seat of a bot. It thinks in the background while its clock runs, and delays its moves so
/// that a person can follow.
std::unique_ptr<Seat> make_bot_seat(const SeatConnection& game, Color color,
                                    const PlayerSpec& player);

} // namespace heatmate::app
