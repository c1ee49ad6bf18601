#include "app/play/play.hpp"

#include "app/commands/shared_commands.hpp"
#include "app/shared/game_view.hpp"
#include "app/shared/wording.hpp"
#include "bots/levels.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

std::string prompt_in(LiveGameStatus phase, const std::string& mover) {
    switch (phase) {
    case LiveGameStatus::looking_back:
        return "Looking back: next, back, end, or a move to play on from here";
    case LiveGameStatus::over:
        return "Game over: review, rematch, undo, save FILE, or Enter to leave";
    case LiveGameStatus::ended_on_record:
        return "The end: review, start, back, or a move by " + mover + " to play on";
    case LiveGameStatus::paused: return "Paused: Enter for one move, go to run";
    case LiveGameStatus::bots_play: return "Enter pauses";
    case LiveGameStatus::bot_thinks: return mover + " is thinking";
    case LiveGameStatus::person_to_move: break;
    }
    return mover + " to move";
}

std::vector<Button> buttons_of(std::string_view commands) {
    std::vector<Button> buttons;
    for (const std::string& command : split_words(commands))
        buttons.push_back(
            {capitalized(command), intent::RunCommand{command, command == "resign" ? "ask" : ""}});
    return buttons;
}

std::vector<Button> buttons_in(LiveGameStatus phase, Milliseconds pace) {
    if (phase == LiveGameStatus::looking_back || phase == LiveGameStatus::ended_on_record)
        return buttons_of("start back next end review play flip menu");
    if (phase == LiveGameStatus::over)
        return buttons_of("start back next end review undo rematch menu");
    if (phase == LiveGameStatus::bot_thinks || phase == LiveGameStatus::person_to_move)
        return buttons_of("undo redo hint flip draw resign new menu");
    std::vector<Button> buttons = buttons_of((phase == LiveGameStatus::paused ? "go" : "pause") +
                                             std::string(" step undo flip new menu"));
    pace = std::max(pace, Milliseconds{50});
    buttons.insert(buttons.begin() + 2,
                   {{"Slower", intent::RunCommand{"pace", seconds_text(pace * 2)}},
                    {"Faster", intent::RunCommand{"pace", seconds_text(pace / 2)}}});
    return buttons;
}

/// The slider for a bot's strength. A click on its title switches between level and depth.
SliderControl slider_for(const PlayerSpec& bot) {
    constexpr int deepest_on_slider = 10;
    const bool is_depth = bot.kind == PlayerKind::depth;
    const std::string command = is_depth ? "depth" : "level";
    const int place = bot.kind == PlayerKind::rated ? level_for_rating(bot.number) : bot.number;
    SliderControl slider{
        {capitalized(command) + " " + (place == 0 ? "-" : std::to_string(place)),
         intent::RunCommand{is_depth ? "level" : "depth",
                            std::to_string(std::clamp(place, 1, deepest_on_slider))}},
        {},
        place};
    for (int step = 1; step <= (is_depth ? deepest_on_slider : level_count); ++step)
        slider.steps.emplace_back(intent::RunCommand{command, std::to_string(step)});
    return slider;
}

} // namespace

PlayActivity::PlayActivity(AppContext& context, const NewGameOptions& plan)
    : game_(std::make_unique<LiveGame>(context, plan)) {
    if (plan.source == NewGameOptions::StartedFrom::loaded_for_review)
        play_commands().run(*game_, {"review"});
}

/// The coach's commands change nothing, but their help makes a game unrated.
bool PlayActivity::is_harmless(const CommandSpec& command) const {
    return command.assistance == PlayerAssistance::given ? !game_->autosave().is_rated()
                                                         : Activity::is_harmless(command);
}

void PlayActivity::handle(const Intent& intent) {
    const auto* invocation = std::get_if<intent::RunCommand>(&intent);
    if (entry_.is_answered_by(intent, effect_of(intent, commands())))
        return;
    if (invocation != nullptr &&
        find_command(commands(), invocation->command)->assistance == PlayerAssistance::given &&
        to_lower(invocation->argument) != "off")
        game_->note_help();
    if (invocation != nullptr)
        play_commands().run(*game_, *invocation);
    else if (const auto* visit = std::get_if<intent::GoToPly>(&intent))
        step_to(game_->view(), visit->ply);
    else if (const auto* attempt = std::get_if<intent::PlayMove>(&intent))
        entry_.enter(attempt->move);
    else if (const auto* typed = std::get_if<intent::TypedLine>(&intent))
        typed->line.empty() ? take_enter() : entry_.enter(typed->line);
}

Scene PlayActivity::scene() const {
    const GameView& view = game_->view();
    const LiveGameStatus phase = game_->phase();
    Scene scene = view.scene();
    scene.buttons = buttons_in(phase, game_->bots().pace());
    if (const auto person = game_->seats().lone_person(); person && view.review() == nullptr)
        scene.slider = slider_for(game_->seats().players()[opposite(*person)]);
    if (view.coach_state.is_busy())
        return scene;
    scene.prompt = prompt_in(phase, name_of(view.board().side_to_move()));
    if (game_->is_clock_paused())
        scene.prompt = "Paused: go, or a move, starts the clock";
    if (!entry_.reason_to_refuse())
        scene.destinations = destinations_on(view.board());
    if (const auto& thoughts = game_->bots().thoughts();
        thoughts && phase != LiveGameStatus::looking_back) {
        if (view.shows_thinking)
            scene.thoughts = thoughts_text(view.board(), *thoughts);
        else if (!plays_like_people(game_->seats().players()[view.board().side_to_move()]))
            scene.prompt += "; the bot is at depth " + std::to_string(thoughts->depth);
    }
    return scene;
}

InputReadiness PlayActivity::input_state() const {
    if (game_->view().coach_state.is_busy())
        return InputReadiness::works;
    if (!game_->bots().is_busy())
        return InputReadiness::awaits_person;
    return game_->seats().has_person() ? InputReadiness::opponent_thinks
                                       : InputReadiness::runs_alone;
}

bool PlayActivity::interrupt() {
    const bool is_watched = game_->view().context.config().is_watched;
    if (input_state() == InputReadiness::opponent_thinks)
        game_->bots().hurry();
    else if (input_state() == InputReadiness::runs_alone && is_watched && !game_->game().outcome())
        game_->bots().pause();
    else
        return game_->view().coach_state.interrupt();
    return true;
}

void PlayActivity::on_close() {
    if (game_->autosave().is_stored() && !game_->game().outcome())
        game_->view().context.say("The game is saved. Continue, on the menu, goes on with it.");
}

void PlayActivity::take_enter() {
    switch (game_->phase()) {
    case LiveGameStatus::looking_back:
        return step_to(game_->view(), game_->view().cursor.ply() + 1);
    case LiveGameStatus::over: return game_->view().context.go(GoToMenuOrQuit{});
    case LiveGameStatus::paused: return game_->bots().step();
    case LiveGameStatus::bots_play: return game_->bots().pause();
    default: return;
    }
}

} // namespace heatmate::app
