#include "app/session.hpp"

#include "app/commands/global_commands.hpp"
#include "app/shared/wording.hpp"
#include "bots/tablebase_folders.hpp"

#include <utility>

namespace heatmate::app {

namespace {

/// Queued input as the user would type it.
std::string typed_form_of(const Intent& intent) {
    if (const auto* typed = std::get_if<intent::TypedLine>(&intent))
        return typed->line.empty() ? "Enter" : shortened(typed->line, 20);
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        return invocation->command;
    const auto* attempt = std::get_if<intent::PlayMove>(&intent);
    return attempt != nullptr ? to_uci(attempt->move) : "a click";
}

} // namespace

Session::Session(SessionConfig config, Destination beginning) : context_(std::move(config)) {
    context_.go(std::move(beginning));
    follow_destinations();
}

void Session::handle(const Intent& intent) {
    // A flag that fell before the intent arrived has fallen.
    tick();
    if (exit_)
        return;
    // The end of the input, or a signal, leaves nobody to ask.
    if (intent == Intent(intent::Quit{}))
        return quit();
    if (is_barred_)
        return handle_while_barred(intent);
    if (const auto* typed = std::get_if<intent::TypedLine>(&intent);
        typed != nullptr && typed->is_too_long)
        context_.say(fixed_line_for(
            {MoveError::Kind::not_understood,
             "the line is longer than the limit of 64 KiB, or 16 MiB for pasted PGN"}));
    else if (intent == Intent(intent::DismissQuestion{}) && !waiting_.empty())
        waiting_.clear();
    else if (intent == Intent(intent::DismissQuestion{}) && input_state() == InputReadiness::works)
        top().interrupt();
    else if (must_wait(intent))
        waiting_.push_back(intent);
    else
        act_on(interpret(intent));
}

void Session::tick() {
    if (!exit_)
        check_for_game_elsewhere();
    if (is_barred_)
        return;
    const std::vector<Activity*> visible = stack_.visible();
    const std::vector<PanelId> panels = context_.shown_panels_;
    for (const ScreenStack::Entry& entry : stack_.entries()) {
        // The panels on the screen are not those of a covered activity, even if it has the like.
        context_.shown_panels_ =
            entry.activity.get() == visible.front() ? panels : std::vector<PanelId>();
        entry.activity->tick();
    }
    context_.mailbox().deliver();
    for (const Error& problem : take_tablebase_problems())
        context_.warn_once(problem.message);
    follow_destinations();
    while (!waiting_.empty() && awaits_person() && !exit_) {
        const Intent intent = interpret(waiting_.front());
        waiting_.pop_front();
        act_on(intent);
    }
}

void Session::interrupt() {
    if (is_barred_)
        return quit();
    // What was typed ahead of a stopped job was meant for its result.
    if (stack_.top().tab != Tab::play)
        waiting_.clear();
    const auto stops_work = [](const ScreenStack::Entry& entry) {
        return entry.activity->has_work_in_progress() && entry.activity->interrupt();
    };
    if (!top().interrupt() && !stack_.has(stops_work))
        act_on(intent::Quit{});
}

void Session::set_visible_panels(std::vector<PanelId> panels) {
    std::erase(panels, PanelId::other);
    if (std::exchange(context_.shown_panels_, panels) != panels)
        context_.config().wake();
}

Scene Session::scene() const {
    Scene scene = is_barred_ ? barred_scene() : top().scene();
    const std::optional<Rating> rating = context_.known_ratings().strength;
    scene.tab = stack_.top().tab;
    scene.user =
        context_.settings().name + (rating ? "  " + std::to_string(points_of(*rating)) : "");
    scene.appearance = context_.settings().appearance();
    scene.state = exit_             ? Scene::BusyState::has_ended
                  : awaits_person() ? Scene::BusyState::awaits_person
                                    : Scene::BusyState::is_busy;
    scene.commands = available_commands();
    for (const Intent& intent : waiting_)
        scene.typed_ahead.push_back(typed_form_of(intent));
    for (Panel& panel : scene.panels)
        for (Widget& widget : panel.widgets)
            if (auto* prose = std::get_if<Prose>(&widget))
                prose->text = context_.worded(prose->text);
    if (!is_barred_ && (scene.question = question())) {
        scene.square_command.clear();
        if (scene.question->kind != Question::Kind::move)
            scene.destinations.clear();
    }
    return scene;
}

platform::Timeout Session::next_tick() const {
    if (is_barred_)
        return std::chrono::seconds{1};
    platform::Timeout soonest;
    for (const ScreenStack::Entry& entry : stack_.entries())
        soonest = platform::sooner_of(soonest, entry.activity->next_tick());
    return soonest;
}

std::optional<Question> Session::question() const {
    const Question* dialog = context_.dialog_.question();
    return dialog != nullptr ? *dialog : top().question();
}

InputReadiness Session::input_state() const {
    return context_.dialog_.question() != nullptr ? InputReadiness::awaits_person
                                                  : top().input_state();
}

Session::OwnedCommand Session::command_of(const Intent& intent) const {
    for (Activity* activity : stack_.visible())
        if (const CommandSpec* command = app::command_of(intent, activity->commands()))
            return {command, activity};
    const CommandSpec* global = app::command_of(intent, global_commands().commands());
    return {global != nullptr && is_allowed(*global) ? global : nullptr};
}

AvailableCommands Session::available_commands() const {
    AvailableCommands commands;
    for (const Activity* activity : stack_.visible())
        for (const CommandSpec& command : activity->commands())
            commands.push_back(&command);
    for (const CommandSpec& command : global_commands().commands())
        if (is_allowed(command))
            commands.push_back(&command);
    return commands;
}

/// A dialog must be answered first, unless the command leaves it or fills in its form.
bool Session::dialog_allows(const CommandSpec& command) const {
    const Question* dialog = context_.dialog_.question();
    return dialog == nullptr || dialog->restates_panels ||
           command.effect == CommandEffect::switches ||
           is_one_of(command.name(), {"menu", "screen"}) ||
           (dialog->form && is_one_of(command.name(), {"set", "submit"}));
}

bool Session::must_wait(const Intent& given) {
    const Intent intent = interpret(given);
    const bool is_typed = std::holds_alternative<intent::TypedLine>(given);
    const InputReadiness state = input_state();
    if (state == InputReadiness::awaits_person || state == InputReadiness::runs_alone ||
        intent == Intent(intent::Quit{}) || intent == Intent(intent::DismissQuestion{}) ||
        (!is_typed && top().takes_at_once(intent)))
        return false;
    const CommandSpec* command = command_of(intent).spec;
    const CommandEffect effect = command != nullptr ? command->effect
                                 : intent == Intent(intent::TypedLine{})
                                     ? CommandEffect::steps
                                     : CommandEffect::needs_turn;
    // Typed lines keep their order, but a click on a tab does not wait for them.
    if (effect == CommandEffect::overrules || (effect == CommandEffect::switches && !is_typed)) {
        waiting_.clear();
        return false;
    }
    return effect == CommandEffect::needs_turn || effect == CommandEffect::branches ||
           effect == CommandEffect::covers || !waiting_.empty() || state == InputReadiness::works;
}

void Session::act_on(const Intent& intent) {
    const auto* invocation = std::get_if<intent::RunCommand>(&intent);
    const OwnedCommand command = command_of(intent);
    context_.begin_exchange();
    if (intent == Intent(intent::Quit{}))
        context_.go(SessionEnd::quit);
    else if (invocation != nullptr && is_about_question(*invocation))
        to_lower(invocation->command) == "again" ? context_.say_again()
                                                 : context_.say(help_with(*question()));
    else if (command.spec != nullptr && dialog_allows(*command.spec))
        run(intent, command);
    else if (context_.dialog().question() != nullptr)
        context_.dialog().handle(intent);
    else if (invocation == nullptr)
        top().handle(intent);
    else if (top().online_status() == OnlineStatus::on_the_clock)
        context_.say("That must wait until the game is over.");
    follow_destinations();
}

/// Passes a command to the activity that owns it. Overlays stay open for a command that only looks
/// or covers. For one that starts from the displayed position they are closed as they are, and for
/// any other they restore the view first.
void Session::run(const Intent& intent, const OwnedCommand& command) {
    if (command.owner == nullptr) {
        CurrentScreen screen{context_, scene(), {}};
        for (const Activity* activity : stack_.visible())
            if (screen.help.lead.empty())
                screen.help = activity->help();
        return global_commands().run(screen, std::get<intent::RunCommand>(intent));
    }
    const CommandEffect effect = command.spec->effect;
    if (effect != CommandEffect::looks)
        context_.dialog().withdraw();
    const bool keeps_overlays = effect == CommandEffect::looks || effect == CommandEffect::covers;
    for (; &top() != command.owner && !keeps_overlays; stack_.pop())
        if (effect != CommandEffect::steps && effect != CommandEffect::branches)
            top().restore_view();
    command.owner->handle(intent);
}

} // namespace heatmate::app
