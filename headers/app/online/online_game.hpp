#pragma once

#include "app/online/outbox.hpp"
#include "app/shared/command.hpp"
#include "app/shared/game_view.hpp"
#include "online/fair_play.hpp"

namespace heatmate::app {

/// A game on Lichess. The server is the referee: this only shows the state that it sends, and
/// passes the user's wishes on. It has no coach and no score.
class OnlineGame {
public:
    /// Whose turn it is, as far as input goes.
    enum class Phase : std::uint8_t { connecting, my_turn, sending, their_turn, over, failed };

    OnlineGame(AppContext& context, const online::Lichess& lichess, online::GameStarted started);
    OnlineGame(const OnlineGame&) = delete;
    OnlineGame& operator=(const OnlineGame&) = delete;

    GameView& view() { return view_; }
    const GameView& view() const { return view_; }
    const online::GameFacts& facts() const { return facts_; }
    Color side() const { return started_.side; }
    Phase phase() const;
    /// The last state from the server. There is none while the phase is `connecting`.
    const std::optional<online::GameState>& state() const { return state_; }
    bool is_on_the_clock() const { return mark_.has_value(); }
    /// Whether the game waits for a request, for the result that one has brought about, or for its
    /// saving. A script should wait too.
    bool is_busy() const {
        return outbox_.is_busy() || saving_.is_busy() || (is_ending_ && phase() < Phase::over);
    }
    bool is_connected() const { return link_ == online::LinkState::open; }
    bool can_abort() const { return state_ && state_->moves.size() < 2; }
    bool can_claim_win() const { return claimable_at_ && view_.context.now() >= *claimable_at_; }
    /// The time that a side has left now. A game without a clock has none.
    std::optional<Milliseconds> time_left(Color color) const;
    /// The clocks start once both sides have moved.
    bool is_clock_running() const {
        return facts_.clock && state_ && state_->moves.size() >= 2 && !state_->outcome;
    }
    Color to_move() const;
    const std::optional<Move>& premove() const { return premove_; }
    /// The game as PGN, with the tags that Lichess's export has.
    PgnGame record() const;

    void enter(const TypedMove& typed);
    void set_premove(std::optional<Move> move) { premove_ = move; }
    void act(online::GameAction action);
    void say_in_chat(const std::string& text);
    void show_chat(OnOff chat);
    OnOff chat() const { return chat_; }

    void tick();
    platform::Timeout next_tick() const;

private:
    void take(const online::GameFacts& facts);
    void take(const online::GameState& state);
    void take(const online::ChatLine& line);
    void take(const online::OpponentPresence& presence);
    void take(online::LinkState link);
    void follow_moves(const std::optional<online::GameState>& before);
    void tell_offers(const online::GameState& before);
    void show_moves();
    void play(Move move);
    void finish();

    GameView view_;
    online::GameStarted started_;
    std::optional<online::RunningGameMark> mark_;
    online::GameFacts facts_;
    std::optional<online::GameState> state_;
    /// When that state came, and when the user began to wait for the opponent.
    Instant state_time_{};
    Instant waiting_since_ = view_.context.now();
    /// The mover's time after each ply that was seen being played.
    std::vector<std::optional<Milliseconds>> times_after_;
    /// The user's move, which is on the board although the server has not confirmed it.
    std::optional<Move> sent_move_;
    std::optional<Move> premove_;
    std::optional<Instant> claimable_at_;
    bool has_told_of_claim_ = false;
    online::LinkState link_ = online::LinkState::open;
    bool has_failed_ = false;
    /// Whether the server has taken a request that ends the game.
    bool is_ending_ = false;
    OnOff chat_ = OnOff::off;
    std::deque<online::ChatLine> unread_chat_;
    Outbox outbox_;
    Job saving_{view_.context.mailbox(), Job::Delivery::at_once};
    Job stream_{view_.context.mailbox(), Job::Delivery::at_once};
};

/// All that can be done in an online game. Nothing here judges a position, or suggests a move.
const CommandTable<OnlineGame>& online_game_commands();

Scene scene_of(const OnlineGame& game);

} // namespace heatmate::app
