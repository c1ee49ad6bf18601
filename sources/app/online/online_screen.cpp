#include "app/online/online_screen.hpp"

#include "app/commands/shared_commands.hpp"

namespace heatmate::app {

HelpOverview OnlineScreen::help() const {
    if (!game_)
        return {"Choose the terms, and then seek any opponent or challenge a friend. Challenges to "
                "you are listed here.",
                "seek challenge terms accept continue back"};
    return {"Move as in any game. A move made while the opponent thinks is a premove. There is no "
            "help of any kind until the game is over.",
            "draw takeback resign abort chat say board what where last clock"};
}

void OnlineScreen::handle(const Intent& intent) {
    const auto* typed = std::get_if<intent::TypedLine>(&intent);
    if (game_)
        handle_in_game(intent);
    else if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        Lobby::command_table().run(lobby_, *invocation);
    else if (typed != nullptr && !typed->line.empty())
        context_.say("Type seek, or challenge and a name. help lists the rest.");
    else if (intent == Intent(intent::DismissQuestion{}) && !lobby_.stop_search())
        context_.go(GoToMenuOrQuit{});
}

void OnlineScreen::handle_in_game(const Intent& intent) {
    GameView& view = game_->view();
    const auto* typed = std::get_if<intent::TypedLine>(&intent);
    const auto* attempt = std::get_if<intent::PlayMove>(&intent);
    const bool is_waiting = game_->phase() == OnlineGame::Phase::their_turn ||
                            game_->phase() == OnlineGame::Phase::sending;
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        online_game_commands().run(*game_, *invocation);
    else if (const auto* visit = std::get_if<intent::GoToPly>(&intent))
        step_to(view, visit->ply);
    else if (attempt != nullptr && is_waiting)
        game_->set_premove(attempt->move);
    else if (attempt != nullptr)
        game_->enter(read_pointed_move(view.board(), attempt->move));
    else if (typed != nullptr && !typed->line.empty())
        game_->enter(read_typed_move(view.board(), typed->line, context_.settings().letters));
    else if (typed != nullptr && game_->phase() != OnlineGame::Phase::over)
        step_to(view, longest_game);
    else if (game_->premove())
        game_->set_premove(std::nullopt);
    else if (game_->is_on_the_clock())
        confirm_leaving([] {});
    else
        leave_game();
}

void OnlineScreen::leave_game() {
    game_.reset();
    context_.narrate("You are in the lobby.");
}

void OnlineScreen::confirm_leaving(const Action& then) {
    context_.dialog().confirm("The clock is running, and you will lose on time. Leave the game?",
                              [this, then] {
                                  leave_game();
                                  then();
                              });
}

void OnlineScreen::ask_to_leave(const Destination& wanted) {
    if (std::holds_alternative<SessionEnd>(wanted) || std::holds_alternative<GoToMenu>(wanted))
        confirm_leaving([this, wanted] { context_.go(wanted); });
    else
        context_.say("That must wait until the game is over.");
}

OnlineStatus OnlineScreen::online_status() const {
    return !game_                     ? OnlineStatus::in_lobby
           : game_->is_on_the_clock() ? OnlineStatus::on_the_clock
                                      : OnlineStatus::in_game;
}

InputReadiness OnlineScreen::input_state() const {
    const bool is_waiting = game_ ? (game_->phase() != OnlineGame::Phase::my_turn &&
                                     game_->phase() != OnlineGame::Phase::over) ||
                                        (game_->is_busy() && !context_.config().has_keyboard)
                                  : lobby_.is_waiting();
    return is_waiting ? InputReadiness::works_behind : InputReadiness::awaits_person;
}

/// A game that the lobby wants opened replaces the open one, unless that one is on the clock.
void OnlineScreen::tick() {
    game_ ? game_->tick() : lobby_.tick();
    if (online_status() == OnlineStatus::on_the_clock)
        return;
    if (auto started = lobby_.take_game_to_open()) {
        context_.dialog().withdraw();
        game_ = std::make_unique<OnlineGame>(context_, lobby_.lichess(), *std::move(started));
    }
}

void OnlineScreen::on_front() {
    const bool has_failed =
        game_ ? game_->phase() == OnlineGame::Phase::failed : lobby_.has_failed();
    if (has_failed && is_whole_program_)
        context_.go(SessionEnd::failure);
    else if (has_failed)
        game_ ? leave_game() : context_.go(GoToMenu{});
}

} // namespace heatmate::app
