#include "app/play/bot_driver.hpp"

#include "bots/human_behaviour.hpp"
#include "bots/match/referee.hpp"

#include <utility>

namespace heatmate::app {

namespace {

/// Long enough to see one's own move land before the reply comes.
constexpr Milliseconds pause_before_reply{400};
constexpr Milliseconds pause_before_resigning{1200};

} // namespace

BotDriver::BotDriver(AppContext& context, Referee& referee, GamePlayers& seats,
                     const SpectatorOptions& show, BotCallbacks listener)
    : context_(context), referee_(referee), seats_(seats), listener_(std::move(listener)),
      pace_(show.pace), is_paused_(show.starts_paused), thinker_(context.config().wake) {}

void BotDriver::take_turn() {
    if (!is_paused_ && !is_busy())
        think();
}

void BotDriver::hurry() {
    thinker_.hurry();
    if (waiting_)
        waiting_->due = context_.now();
}

void BotDriver::halt() {
    thinker_.cancel();
    thoughts_.reset();
    waiting_.reset();
    referee_.stop_clock(context_.now());
}

void BotDriver::pause() {
    halt();
    is_paused_ = true;
}

void BotDriver::resume() {
    is_paused_ = false;
    take_turn();
}

void BotDriver::step() {
    pause();
    think();
}

void BotDriver::tick() {
    thinker_.deliver();
    if (waiting_ && context_.now() >= waiting_->due)
        std::exchange(waiting_, std::nullopt)->act();
}

platform::Timeout BotDriver::next_tick() const {
    if (!waiting_)
        return std::nullopt;
    return std::chrono::ceil<Milliseconds>(waiting_->due - context_.now());
}

BotDriver::HumanPacing BotDriver::human_pacing() const {
    const PlayerSpec& player = seats_.players()[referee_.to_move()];
    const SessionConfig& config = context_.config();
    if (!plays_like_people(player) || !config.is_watched || !config.has_keyboard)
        return {};
    const bool is_paced_by_clock =
        referee_.game().time_control() && !is_paused_ && pace_ > Milliseconds{};
    const bool thinks_like =
        context_.settings().tempo == BotTempo::human && (seats_.has_person() || is_paced_by_clock);
    return {thinks_like ? rating_of(player) : std::nullopt,
            seats_.has_person() && !has_resigned_ ? rating_of(player) : std::nullopt};
}

void BotDriver::think() {
    thinker_.start([this, &bot = seats_.bot(referee_.to_move()), began = context_.now(),
                    game = referee_.game(), human_pacing = human_pacing()](
                       const std::stop_token& stop, const BackgroundWorker::Post& post) -> Action {
        // As in a match, an engine's time to start is not on its clock.
        if (const auto failure = bot.get_ready({stop}))
            return [=, this] { take_answer(*failure, began); };
        post([this, ready = context_.now()] { referee_.start_clock(ready); });
        if (human_pacing.resigns_like && would_resign(*human_pacing.resigns_like, game))
            return [=, this] { wait_until(began + pause_before_resigning, [this] { resign(); }); };
        const auto on_progress = [&](const engine::Report& report) {
            post([this, report] { thoughts_ = report; });
        };
        const BotMove answer = bot.choose_move(game, {stop, on_progress});
        Action give_answer = [this, began, answer] { take_answer(answer, began); };
        if (!human_pacing.thinks_like || !answer || stop.stop_requested())
            return give_answer;
        return [this, give_answer,
                due = began + thinking_time(*human_pacing.thinks_like, game, *answer,
                                            timing_random_)] { wait_until(due, give_answer); };
    });
}

void BotDriver::resign() {
    has_resigned_ = true;
    listener_.on_resignation();
}

void BotDriver::take_answer(const BotMove& answer, Instant began) {
    seats_.learn_name(referee_.to_move());
    if (const auto fault = fault_in(answer, referee_, context_.now()))
        return listener_.on_fault(*fault);
    // A level may pick another of its lines than the best.
    if (thoughts_)
        std::erase_if(thoughts_->lines,
                      [&](const engine::Variation& line) { return line.moves.front() != *answer; });
    if (thoughts_ && thoughts_->lines.empty())
        thoughts_.reset();
    const Milliseconds pause = seats_.has_person() ? pause_before_reply
                               : is_paused_        ? Milliseconds{}
                                                   : pace_;
    wait_until(began + pause, [this, move = *answer] { listener_.on_move(move); });
}

void BotDriver::wait_until(Instant due, Action act) {
    waiting_ = {context_.config().is_watched ? due : context_.now(), std::move(act)};
}

} // namespace heatmate::app
