#include "ui/game/controller.hpp"

#include "notation/move_words.hpp"
#include "rules/material.hpp"
#include "ui/game/game_scene.hpp"
#include "ui/game/ladder.hpp"
#include "ui/view/wording.hpp"

#include <chrono>
#include <stop_token>
#include <string>
#include <utility>

namespace heatmate::ui {
namespace {

/// Long enough to see one's own move land before the answer comes.
constexpr Milliseconds pause_before_reply{400};
constexpr Milliseconds little_time{10'000};

} // namespace

GameController::GameController(Context& context, const GamePlan& plan)
    : context_(context), timeline_(plan.game), seats_(context, plan), scribe_(context, plan),
      coaching_(context.waker()),
      series_(plan.show.games), display_{.bottom = seats_.pupil().value_or(Color::white),
                                         .shows_thinking = !seats_.has_person()},
      pace_(plan.show.pace), is_paused_(plan.show.starts_paused), thinker_(context.waker()) {}

void GameController::start() {
    settle_position();
    proceed(BoardShown::Cause::start);
    if (!seats_.has_person() && !awaits_person() && context_.is_watched())
        context_.say_by_ear("Enter pauses the bots.");
}

void GameController::tick() {
    if (flag_has_fallen()) {
        declare(outcome_of_timeout(game().board(), game().board().side_to_move()));
        return;
    }
    if (warns_of_time_ && time_left(game().board().side_to_move()) <= little_time) {
        warns_of_time_ = false;
        context_.say_by_ear("Ten seconds left.");
    }
    thinker_.deliver();
    coaching_.deliver();
    if (waiting_ && context_.now() >= waiting_->due)
        std::exchange(waiting_, std::nullopt)->act();
}

platform::Timeout GameController::next_tick() const {
    if (waiting_)
        return std::chrono::ceil<Milliseconds>(waiting_->due - context_.now());
    if (clock_started_)
        return time_left(game().board().side_to_move()) -
               (warns_of_time_ ? little_time : Milliseconds{});
    return std::nullopt;
}

platform::Timeout GameController::next_change_of_clock_face() const {
    using namespace std::chrono_literals;
    if (!clock_started_)
        return std::nullopt;
    const Milliseconds left = time_left(game().board().side_to_move());
    return left % (left <= 10s ? 100ms : 1000ms) + 1ms;
}

Milliseconds GameController::time_left(Color color) const {
    const bool is_running = clock_started_ && color == game().board().side_to_move();
    return game().time_left(color) -
           (is_running ? time_between(*clock_started_, context_.now()) : Milliseconds{});
}

void GameController::play(Move move) {
    if (game().turns().size() >= longest_game) {
        context_.say("The game has reached the limit of " + std::to_string(longest_game) +
                     " plies.");
        return;
    }
    const std::string expectation =
        thoughts_ && display_.shows_thinking ? thoughts_text(game().board(), *thoughts_) : "";
    halt();
    const Color mover = game().board().side_to_move();
    std::string spoken = move_in_words(game().board(), move);
    const std::string earlier_verdict = verdict_on(score_.value_or(Score()));
    std::string san = timeline_.play(move);
    note_change();
    context_.tell(Moved{mover, std::move(san), std::move(spoken),
                        display_.shows_score ? score_ : std::nullopt,
                        verdict_on(score_.value_or(Score())) != earlier_verdict});
    if (!expectation.empty())
        context_.say("The bot's own view: " + expectation);
    proceed();
}

void GameController::undo() {
    const int plies = plies_to_undo(game(), seats_);
    if (plies == 0 && !game().ended_off_the_board()) {
        context_.say("There is no move to take back.");
        return;
    }
    halt();
    is_paused_ = !seats_.has_person();
    timeline_.game().reopen();
    context_.say(plies == 0 ? "The game goes on." : "Took back " + timeline_.undo(plies) + ".");
    note_change();
    proceed();
}

void GameController::redo() {
    if (!timeline_.can_redo()) {
        context_.say("There is no move to play again.");
        return;
    }
    halt();
    context_.say("Played again: " + timeline_.redo() + ".");
    note_change();
    proceed();
}

void GameController::declare(Outcome outcome) {
    halt();
    context_.withdraw_question();
    timeline_.game().declare(outcome);
    timeline_.view(game().turns().size());
    note_change();
    if (outcome.reason != Termination::resignation)
        show_board();
    finish();
}

void GameController::replace_player(Color color, const PlayerSpec& player) {
    halt();
    seats_.seat(color, player);
    context_.say(name_of(color) + " is now " + seats_.name(color) + ".");
    if (!is_over()) {
        note_change();
        proceed();
    }
}

void GameController::view(std::size_t plies, std::vector<Square> marked) {
    timeline_.view(plies);
    update_score();
    Scene scene = scene_of(*this);
    scene.marked = std::move(marked);
    context_.tell(BoardShown{std::move(scene), BoardShown::Cause::step});
}

void GameController::show_board(BoardShown::Cause cause) {
    context_.tell(BoardShown{scene_of(*this), cause});
}

void GameController::pause() {
    halt();
    is_paused_ = true;
}

void GameController::resume() {
    is_paused_ = false;
    if (awaits_person())
        start_thinking();
}

void GameController::step() {
    pause();
    start_thinking();
}

void GameController::close() {
    halt();
    scribe_.keep_clocks(game(), seats_);
}

/// Stops the bot, the coach and the clock, as before any change.
void GameController::halt() {
    thinker_.cancel();
    coaching_.cancel();
    thoughts_.reset();
    waiting_.reset();
    stop_clock();
}

/// The game is stored before any view hears of the change.
void GameController::note_change() {
    scribe_.keep(game(), seats_);
    settle_position();
}

/// Works out what follows from a changed position, before any of it is shown.
void GameController::settle_position() {
    outcome_ = game().outcome();
    update_score();
}

void GameController::update_score() {
    const bool has_ended = is_over() && !timeline_.is_looking_back();
    const auto review = coaching_.review_of(game());
    if (has_ended)
        score_.reset();
    else
        score_ = review ? review->scores[timeline_.sheet().shown]
                        : coaching_.score_of(timeline_.viewed());
}

/// Shows the position, and hands the turn to whoever has it.
void GameController::proceed(BoardShown::Cause cause) {
    show_board(cause);
    if (is_over())
        finish();
    else if (seats_.is_person(game().board().side_to_move()))
        start_clock();
    else if (!is_paused_)
        start_thinking();
}

void GameController::finish() {
    context_.tell(Ended{*outcome_});
    if (is_whole_game(game(), scribe_.given_plies()))
        suggest_next_level(context_, seats_, *outcome_);
    if (series_.is_single_game() || series_.is_finished())
        return;
    series_.record(*outcome_);
    context_.say(series_.tally({seats_.name(Color::white), seats_.name(Color::black)}));
    if (!series_.is_finished())
        wait_until(context_.now() + 3 * pace_, [this] { start_next_of_series(); });
}

void GameController::start_next_of_series() {
    const ByColor<PlayerSpec> players = seats_.players();
    for (const Color color : both_colors)
        seats_.seat(color, players[opposite(color)]);
    timeline_ = Timeline(Game(game().starting_board(), game().time_control()));
    start();
}

void GameController::start_thinking() {
    start_clock();
    const Instant began = context_.now();
    Bot& bot = seats_.bot(game().board().side_to_move());
    thinker_.start([this, &bot, began, game = game()](std::stop_token stop,
                                                      const Worker::Post& post) -> Action {
        const auto on_progress = [&](const engine::Report& report) {
            post([this, report] { thoughts_ = report; });
        };
        const BotMove move = bot.choose_move(game, {std::move(stop), on_progress});
        return [this, move, began] { take_bot_move(move, began); };
    });
}

void GameController::take_bot_move(const BotMove& move, Instant began) {
    stop_clock();
    if (!move) {
        context_.tell(Warning{move.error().message});
        declare(move.error().outcome_for(game().board().side_to_move()));
        return;
    }
    const Milliseconds pause = seats_.has_person() ? pause_before_reply
                               : is_paused_        ? Milliseconds{}
                                                   : pace_;
    // A level may pick another of its lines than the best.
    if (thoughts_)
        std::erase_if(thoughts_->lines,
                      [&](const engine::Variation& line) { return line.moves.front() != *move; });
    if (thoughts_ && thoughts_->lines.empty())
        thoughts_.reset();
    wait_until(began + pause, [this, move = *move] { play(move); });
}

void GameController::wait_until(Instant due, Action act) {
    waiting_ = {context_.is_watched() ? due : context_.now(), std::move(act)};
}

void GameController::start_clock() {
    if (!game().time_control())
        return;
    const Color mover = game().board().side_to_move();
    clock_started_ = context_.now();
    warns_of_time_ = seats_.is_person(mover) && time_left(mover) > little_time;
}

void GameController::stop_clock() {
    warns_of_time_ = false;
    if (const auto started = std::exchange(clock_started_, std::nullopt))
        timeline_.game().spend(time_between(*started, context_.now()));
}

bool GameController::flag_has_fallen() const {
    return clock_started_ && time_left(game().board().side_to_move()) <= Milliseconds{};
}

} // namespace heatmate::ui
