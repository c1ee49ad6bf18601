#include "app/play/play.hpp"

#include "app/commands/table_commands.hpp"
#include "app/shared/table.hpp"
#include "app/shared/wording.hpp"
#include "bots/levels.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

std::string prompt_in(Phase phase, const std::string& mover) {
    switch (phase) {
    case Phase::looking_back:
        return "Looking back: next, back, end, or a move to play on from here";
    case Phase::over: return "Game over: review, rematch, undo, save FILE, or Enter to leave";
    case Phase::ended_on_record:
        return "The end: review, start, back, or a move by " + mover + " to play on";
    case Phase::paused: return "Paused: Enter for one move, go to run";
    case Phase::bots_play: return "Enter pauses";
    case Phase::bot_thinks: return mover + " is thinking";
    case Phase::person_to_move: break;
    }
    return mover + " to move";
}

std::vector<Offer> offers_of(std::string_view commands) {
    std::vector<Offer> offers;
    for (const std::string& command : split_words(commands))
        offers.push_back(
            {capitalized(command), intent::Order{command, command == "resign" ? "ask" : ""}});
    return offers;
}

std::vector<Offer> buttons_in(Phase phase, Milliseconds pace) {
    if (phase == Phase::looking_back || phase == Phase::ended_on_record)
        return offers_of("start back next end review play flip menu");
    if (phase == Phase::over)
        return offers_of("start back next end review undo rematch menu");
    if (phase == Phase::bot_thinks || phase == Phase::person_to_move)
        return offers_of("undo redo hint flip draw resign new menu");
    std::vector<Offer> buttons = offers_of((phase == Phase::paused ? "go" : "pause") +
                                           std::string(" step undo flip new menu"));
    pace = std::max(pace, Milliseconds{50});
    buttons.insert(buttons.begin() + 2,
                   {{"Slower", intent::Order{"pace", seconds_text(pace * 2)}},
                    {"Faster", intent::Order{"pace", seconds_text(pace / 2)}}});
    return buttons;
}

/// A click on its title turns level into depth, and back.
Slider slider_for(const PlayerSpec& bot) {
    constexpr int deepest_on_slider = 10;
    const bool is_depth = bot.kind == PlayerKind::depth;
    const std::string command = is_depth ? "depth" : "level";
    const int place = bot.kind == PlayerKind::rated ? level_for_rating(bot.number) : bot.number;
    Slider slider{{capitalized(command) + " " + (place == 0 ? "-" : std::to_string(place)),
                   intent::Order{is_depth ? "level" : "depth",
                                 std::to_string(std::clamp(place, 1, deepest_on_slider))}},
                  {},
                  place};
    for (int step = 1; step <= (is_depth ? deepest_on_slider : level_count); ++step)
        slider.steps.emplace_back(intent::Order{command, std::to_string(step)});
    return slider;
}

} // namespace

Play::Play(Context& context, const GamePlan& plan)
    : game_(std::make_unique<LiveGame>(context, plan)) {
    if (plan.source == GamePlan::Source::loaded_for_review)
        play_commands().run(*game_, {"review"});
}

/// The coach only looks, but its help costs a game its rating.
bool Play::is_harmless(const Command& command) const {
    return command.aid == Aid::given ? !game_->scribe().is_rated() : Activity::is_harmless(command);
}

void Play::handle(const Intent& intent) {
    const auto* order = std::get_if<intent::Order>(&intent);
    if (entry_.is_answered_by(intent, effect_of(intent, commands())))
        return;
    if (order != nullptr && find_command(commands(), order->command)->aid == Aid::given &&
        to_lower(order->argument) != "off")
        game_->note_help();
    if (order != nullptr)
        play_commands().run(*game_, *order);
    else if (const auto* visit = std::get_if<intent::Visit>(&intent))
        step_to(game_->table(), visit->ply);
    else if (const auto* attempt = std::get_if<intent::Attempt>(&intent))
        entry_.enter(attempt->move);
    else if (const auto* typed = std::get_if<intent::Typed>(&intent))
        typed->line.empty() ? take_enter() : entry_.enter(typed->line);
}

Scene Play::scene() const {
    const Table& table = game_->table();
    const Phase phase = game_->phase();
    Scene scene = table.scene();
    scene.buttons = buttons_in(phase, game_->bots().pace());
    if (const auto person = game_->seats().lone_person(); person && table.review() == nullptr)
        scene.slider = slider_for(game_->seats().players()[opposite(*person)]);
    if (table.coaching.is_busy())
        return scene;
    scene.prompt = prompt_in(phase, name_of(table.board().side_to_move()));
    if (game_->is_clock_paused())
        scene.prompt = "Paused: go, or a move, starts the clock";
    if (!entry_.obstacle())
        scene.reaches = reaches_on(table.board());
    if (const auto& thoughts = game_->bots().thoughts(); thoughts && phase != Phase::looking_back) {
        if (table.shows_thinking)
            scene.thoughts = thoughts_text(table.board(), *thoughts);
        else if (!plays_like_people(game_->seats().players()[table.board().side_to_move()]))
            scene.prompt += "; the bot is at depth " + std::to_string(thoughts->depth);
    }
    return scene;
}

Attention Play::attention() const {
    if (game_->table().coaching.is_busy())
        return Attention::works;
    if (!game_->bots().is_busy())
        return Attention::awaits_person;
    return game_->seats().has_person() ? Attention::opponent_thinks : Attention::runs_alone;
}

bool Play::interrupt() {
    const bool is_watched = game_->table().context.surroundings().is_watched;
    if (attention() == Attention::opponent_thinks)
        game_->bots().hurry();
    else if (attention() == Attention::runs_alone && is_watched && !game_->game().outcome())
        game_->bots().pause();
    else
        return game_->table().coaching.interrupt();
    return true;
}

void Play::take_leave() {
    if (game_->scribe().is_stored() && !game_->game().outcome())
        game_->table().context.say("The game is saved. Continue, on the menu, goes on with it.");
}

void Play::take_enter() {
    switch (game_->phase()) {
    case Phase::looking_back: return step_to(game_->table(), game_->table().cursor.ply() + 1);
    case Phase::over: return game_->table().context.go(ToHome{});
    case Phase::paused: return game_->bots().step();
    case Phase::bots_play: return game_->bots().pause();
    default: return;
    }
}

} // namespace heatmate::app
