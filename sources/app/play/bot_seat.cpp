#include "app/play/seat.hpp"
#include "app/play/timer.hpp"
#include "bots/bot_factory.hpp"
#include "bots/human_behaviour.hpp"
#include "bots/match/referee.hpp"
#include "library/player_profile.hpp"

namespace heatmate::app {

namespace {

/// Long enough to see one's own move land before the reply comes.
constexpr Milliseconds pause_before_reply{400};
constexpr Milliseconds pause_before_resigning{1200};

class BotSeat final : public Seat {
public:
    BotSeat(SeatConnection game, Color color, const PlayerSpec& player)
        : game_(std::move(game)), color_(color), player_(player),
          bot_(make_bot(player, {context().random().next_seed(), context().config().book,
                                 library::imitations_from(context().config().folders)})) {}

    void take_turn() override {
        thinker_.start({},
                       [this, began = context().now(), game = game_.referee.game(),
                        habits = human_habits()](const JobControl& control, const Job::Post& post) {
                           return think(game, habits, began, control.stop, post);
                       });
    }

    void consider(Offer offer) override {
        if (offer == Offer::takeback)
            return game_.send(color_, seat_event::Accepted{offer});
        thinker_.start(
            {},
            [this, offer, game = game_.referee.game()](const JobControl&, const auto&) -> Action {
                const SeatEvent answer = bot_->accepts_draw(game, color_)
                                             ? SeatEvent(seat_event::Accepted{offer})
                                             : seat_event::Declined{offer};
                return [this, answer] { game_.send(color_, answer); };
            });
    }

    void halt() override {
        thinker_.cancel();
        thoughts_.reset();
        pause_.clear();
    }

    void hurry() override {
        thinker_.hurry();
        pause_.skip();
    }

    void tick() override { pause_.tick(); }
    platform::Timeout next_tick() const override { return pause_.next_tick(); }
    bool is_busy() const override { return thinker_.is_busy() || pause_.is_set(); }
    const engine::Report* thoughts() const override { return thoughts_ ? &*thoughts_ : nullptr; }
    std::string own_name() const override { return own_name_; }

private:
    /// How the bot imitates a person: the rating whose thinking time it copies, and the rating
    /// whose resignations it copies. An empty rating turns that behaviour off.
    struct HumanHabits {
        std::optional<Rating> thinks_like{};
        std::optional<Rating> resigns_like{};
    };

    AppContext& context() const { return game_.context; }

    HumanHabits human_habits() const {
        const SessionConfig& config = context().config();
        const auto& [pace, is_paused, has_person] = game_.pacing;
        if (!plays_like_people(player_) || !config.is_watched || !config.has_keyboard)
            return {};
        const bool is_paced_by_clock =
            game_.referee.game().time_control() && !is_paused && pace > Milliseconds{};
        const bool takes_its_time =
            context().settings().tempo == BotTempo::human && (has_person || is_paced_by_clock);
        return {takes_its_time ? rating_of(player_) : std::nullopt,
                has_person && !has_resigned_ ? rating_of(player_) : std::nullopt};
    }

    /// Chooses a move, on the background thread.
    Action think(const Game& game, const HumanHabits& habits, Instant began,
                 const std::stop_token& stop, const Job::Post& post) {
        // As in a match, an engine's time to start is not on its clock.
        if (const auto failure = bot_->get_ready({stop}))
            return [=, this] { take_answer(*failure, began); };
        post([this, ready = context().now(), name = bot_->own_name()] {
            own_name_ = name;
            game_.referee.start_clock(ready);
        });
        if (habits.resigns_like && would_resign(*habits.resigns_like, game))
            return [=, this] { pause_.set(began + pause_before_resigning, [this] { resign(); }); };
        const auto on_progress = [&](const engine::Report& report) {
            post([this, report] { thoughts_ = report; });
        };
        const BotMove answer = bot_->choose_move(game, {stop, on_progress});
        Action give_answer = [this, began, answer] { take_answer(answer, began); };
        if (!habits.thinks_like || !answer || stop.stop_requested())
            return give_answer;
        return [this, give_answer,
                due = began + thinking_time(*habits.thinks_like, game, *answer, timing_random_)] {
            pause_.set(due, give_answer);
        };
    }

    void resign() {
        has_resigned_ = true;
        game_.send(color_, seat_event::Resigned{});
    }

    void take_answer(const BotMove& answer, Instant began) {
        if (const auto fault = check_answer(answer, game_.referee, context().now()))
            return game_.send(color_, seat_event::Gone{*fault});
        // A level may pick another of its lines than the best.
        if (thoughts_)
            std::erase_if(thoughts_->lines, [&](const engine::Variation& line) {
                return line.moves.front() != *answer;
            });
        if (thoughts_ && thoughts_->lines.empty())
            thoughts_.reset();
        const auto& [pace, is_paused, has_person] = game_.pacing;
        const Milliseconds pause = has_person  ? pause_before_reply
                                   : is_paused ? Milliseconds{}
                                               : pace;
        pause_.set(began + pause,
                   [this, move = *answer] { game_.send(color_, seat_event::Moved{move}); });
    }

    SeatConnection game_;
    Color color_;
    PlayerSpec player_;
    std::unique_ptr<Bot> bot_;
    std::string own_name_;
    /// A separate random generator for thinking times, so that a seed gives the same games whether
    /// or not they are watched.
    Random timing_random_{context().config().seed};
    /// Set once the bot has resigned. It never resigns again, since a user who undoes a resignation
    /// wants to play the game out.
    bool has_resigned_ = false;
    std::optional<engine::Report> thoughts_;
    PauseTimer pause_{context()};
    /// The job is declared last, so that its thread ends before the bot is destroyed.
    Job thinker_{context().mailbox(), Job::Delivery::at_once};
};

} // namespace

std::unique_ptr<Seat> make_bot_seat(const SeatConnection& game, Color color,
                                    const PlayerSpec& player) {
    return std::make_unique<BotSeat>(game, color, player);
}

} // namespace heatmate::app
