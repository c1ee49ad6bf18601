#pragma once

#include "app/online/outbox.hpp"
#include "app/shared/command.hpp"
#include "scene/scene.hpp"

#include <map>
#include <set>

namespace heatmate::app {

/// The user's presence on Lichess between games: the account's stream of events, the terms for the
/// next game, the challenges that have come, and the games that are running.
class Lobby {
public:
    Lobby(AppContext& context, const OpenOnline& to);
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;

    AppContext& context() const { return context_; }
    const online::Lichess& lichess() const { return lichess_; }

    /// Opens and closes the account's stream. A seek ends with it.
    void connect();
    void disconnect();
    /// Whether the user is waiting for the connection, or for a game.
    bool is_waiting() const {
        return !has_failed_ &&
               (!is_connected_ || search_.is_busy() || awaited_ || outbox_.is_busy());
    }
    /// Whether there is no use in staying: the token is bad, or the command line's game will not
    /// come.
    bool has_failed() const { return has_failed_; }
    /// The game that is to be opened now, if there is one.
    std::optional<online::GameStarted> take_game_to_open();
    /// Stops a seek or a challenge. Returns whether there was one.
    bool stop_search();

    void tick();
    platform::Timeout next_tick() const;
    Scene scene() const;

    static const CommandTable<Lobby>& command_table();

private:
    void take(const online::GameStarted& game);
    void take(const online::GameFinished& game);
    void take(const online::ChallengeMade& challenge);
    void take(const online::ChallengeGone& challenge);
    void take(online::LinkState link);
    void fail(const Error& error);
    void withdraw_search();
    void look_for(const std::string& opponent);
    void change_terms(std::string_view words);
    void answer_challenge(std::string_view number, bool accepts);
    void go_back_to(std::string_view number);
    Panel terms_panel() const;

    AppContext& context_;
    online::Lichess lichess_;
    /// What the command line has asked for. It is `lobby` once that has come about.
    OpenOnline::Start start_;
    online::GameTerms terms_;
    std::string user_;
    bool is_connected_ = false;
    bool has_greeted_ = false;
    bool has_told_of_contest_ = false;
    bool has_failed_ = false;
    /// Until when a game is expected that has been agreed on, or is said to be running.
    std::optional<Instant> awaited_;
    /// The challenges to the user, by a number that is never given twice.
    std::map<int, online::ChallengeMade> challenges_;
    int challenges_seen_ = 0;
    /// The id of the challenge that the search has made.
    std::optional<std::string> own_challenge_;
    /// The ids of the games that were told of, so that none is opened twice unasked.
    std::set<std::string> known_games_;
    std::vector<online::GameStarted> games_;
    std::optional<online::GameStarted> to_open_;
    Outbox outbox_{context_, lichess_};
    Job search_{context_.mailbox(), Job::Delivery::at_once};
    Job stream_{context_.mailbox(), Job::Delivery::at_once};
};

} // namespace heatmate::app
