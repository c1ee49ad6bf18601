#include "ui/session.hpp"

#include "ui/commands/interpreter.hpp"
#include "ui/game/game_scene.hpp"
#include "ui/menu/archive.hpp"
#include "ui/menu/main_menu.hpp"

#include <utility>
#include <variant>

namespace heatmate::ui {

Session::Session(Surroundings surroundings, Beginning beginning)
    : context_(std::move(surroundings)),
      is_for_one_game_(!std::holds_alternative<ToMenu>(beginning)) {
    if (auto* plan = std::get_if<GamePlan>(&beginning)) {
        context_.go(std::move(*plan));
    } else if (!is_for_one_game_) {
        context_.go(ToMenu{});
    } else if (const Complaint complaint =
                   continue_last_game(context_, [this] { context_.go(Exit::quit); })) {
        context_.warn(complaint->message);
        context_.go(Exit::failure);
    }
    travel();
}

void Session::submit(const platform::Line& line) {
    // A flag that fell before the line arrived has fallen.
    tick();
    if (exit_)
        return;
    if (line.is_too_long)
        context_.tell(Refused{
            {Refusal::Kind::not_understood, "the line is longer than the limit of 64 KiB"}});
    else if (must_wait(line.text))
        waiting_lines_.push_back(line.text);
    else
        act_on(line.text);
}

void Session::tick() {
    if (game_)
        game_->tick();
    travel();
    while (!waiting_lines_.empty() && awaits_person() && !exit_) {
        const std::string line = std::move(waiting_lines_.front());
        waiting_lines_.pop_front();
        act_on(line);
    }
}

void Session::interrupt() {
    const bool is_bot_at_work = game_ && !game_->awaits_person() && !game_->is_over();
    if (game_ && game_->coaching().is_busy()) {
        game_->coaching().cancel();
        context_.say("Stopped.");
    } else if (is_bot_at_work && game_->seats().has_person())
        game_->hurry();
    else if (is_bot_at_work && context_.is_watched())
        game_->pause();
    else
        quit();
}

void Session::quit() {
    context_.go(Exit::quit);
    travel();
}

bool Session::awaits_person() const {
    return question() != nullptr || !game_ || game_->awaits_person();
}

std::string Session::prompt() const {
    if (const Question* open = question())
        return open->prompt +
               (open->default_answer.empty() ? "" : " [" + open->default_answer + "]");
    return game_ ? prompt_of(*game_) : "";
}

bool Session::must_wait(std::string_view line) {
    if (awaits_person() || (!game_->seats().has_person() && !game_->coaching().is_busy()))
        return false;
    const Urgency urgency = urgency_of(line);
    if (urgency == Urgency::overtakes)
        waiting_lines_.clear();
    return urgency == Urgency::waits_for_turn || !waiting_lines_.empty() ||
           (urgency != Urgency::overtakes && game_->coaching().is_busy());
}

void Session::act_on(std::string_view line) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (line.starts_with(byte_order_mark))
        line.remove_prefix(byte_order_mark.size());
    if (question() != nullptr)
        context_.answer(line);
    else
        interpret(*game_, line);
    travel();
}

void Session::travel() {
    while (std::optional<Destination> destination = context_.take_destination()) {
        context_.withdraw_question();
        if (game_)
            game_->close();
        game_.reset();
        if (const auto* plan = std::get_if<GamePlan>(&*destination))
            open(*plan);
        else if (const auto* exit = std::get_if<Exit>(&*destination))
            exit_ = *exit;
        else if (std::holds_alternative<ToHome>(*destination) && is_for_one_game_)
            exit_ = Exit::quit;
        else {
            is_for_one_game_ = false;
            show_main_menu(context_);
        }
    }
}

void Session::open(const GamePlan& plan) {
    game_ = std::make_unique<GameController>(context_, plan);
    if (!plan.greeting.empty())
        context_.say(plan.greeting);
    if (plan.first_move)
        game_->play(*plan.first_move);
    else
        game_->start();
    if (!plan.first_command.empty())
        interpret(*game_, plan.first_command);
}

} // namespace heatmate::ui
