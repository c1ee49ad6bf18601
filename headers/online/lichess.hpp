#pragma once

#include "online/http.hpp"
#include "online/lichess_events.hpp"

#include <atomic>

namespace heatmate::online {

/// The game that the user wants: against a named player, or against anyone.
struct GameTerms {
    std::string opponent{};
    TimeControl clock{std::chrono::minutes{10}, std::chrono::seconds{5}};
    bool is_rated = false;
    std::optional<Color> side{};
    Variant variant = Variant::standard;

    /// Why Lichess would not take these terms, if it would not.
    std::optional<Error> objection() const;
};

/// What the user can do in a game besides moving and chatting.
enum class GameAction : std::uint8_t {
    resign,
    abort,
    offer_draw,
    decline_draw,
    ask_takeback,
    decline_takeback,
    claim_victory,
    claim_draw
};

/// Whether a stream is open, or is being opened again. It is `contested` when it keeps ending soon
/// after it was opened, as it does when two programs share a token.
enum class LinkState : std::uint8_t { open, lost, contested };

/// Lichess's Board API, for one user. Each function blocks, and any thread may call it.
class Lichess {
public:
    using LinkHandler = std::function<void(LinkState)>;

    Lichess(Network network, Token token)
        : network_(std::move(network)), token_(std::move(token)) {}

    /// The user's name. A failure that may pass is tried again twice, and `response` tells more.
    Expected<std::string> user_name(const std::stop_token& stop,
                                    Response* response = nullptr) const;

    // These follow a stream, and open it again whenever it is lost. They return when they are
    // stopped, when the game is over, or with an error that no waiting will mend.
    std::optional<Error> follow_account(const std::function<void(AccountEvent)>& on_event,
                                        const LinkHandler& on_link,
                                        const std::stop_token& stop) const;
    std::optional<Error> follow_game(const std::string& id,
                                     const std::function<void(GameEvent)>& on_event,
                                     const LinkHandler& on_link, const std::stop_token& stop) const;

    /// Seeks or challenges, until that is taken up or stopped. The game then begins in the
    /// account's stream.
    std::optional<Error> look_for_game(const GameTerms& terms, const std::stop_token& stop) const;

    // These make the requests that `send` takes.
    static Request accept_challenge(const std::string& id);
    static Request decline_challenge(const std::string& id);
    static Request cancel_challenge(const std::string& id);
    static Request play_move(const std::string& id, Move move);
    static Request act(const std::string& id, GameAction action);
    static Request chat(const std::string& id, const std::string& text);

    std::optional<Error> send(Request request, const std::stop_token& stop) const;

private:
    /// Makes a request with the token. Lichess wants a minute's pause after a status of 429, so
    /// until then only an urgent request goes out.
    Response ask(const Network& network, Request request, const ResponseHandlers& handlers,
                 const std::stop_token& stop) const;
    /// A line's handler returns an error to have the stream opened anew, and sets `is_done` to end
    /// it.
    std::optional<Error> follow(const std::string& path,
                                const std::function<std::optional<Error>(const Json&)>& on_json,
                                const LinkHandler& on_link, const bool& is_done,
                                const std::stop_token& stop) const;

    Network network_;
    Token token_;
    /// When that pause ends. All copies share it.
    std::shared_ptr<std::atomic<Instant>> pause_end_ = std::make_shared<std::atomic<Instant>>();
};

} // namespace heatmate::online
