#include "app/session.hpp"

#include "app/library/insights_screen.hpp"
#include "app/library/library_browser.hpp"
#include "app/menu/menu.hpp"
#include "app/play/play.hpp"
#include "app/practice/practice.hpp"
#include "app/review/review.hpp"
#include "app/setup/position_editor.hpp"
#include "app/shared/dialog.hpp"
#include "app/shared/wording.hpp"
#include "app/study/study.hpp"
#include "app/variation_viewer/variation_viewer.hpp"

#include <utility>

namespace heatmate::app {

namespace {

/// Brackets make no sound, so a listener is told what they mean.
std::string prompt_of(const Question& question, const AppContext& context) {
    const std::string& usual = question.default_answer;
    if (context.settings().style != DisplayStyle::speech || !context.config().has_keyboard)
        return question.prompt + (usual.empty() ? "" : " [" + usual + "]");
    const bool names_enter = question.prompt.find("Enter") != std::string::npos;
    return question.prompt + (usual.empty() || names_enter ? "" : "; Enter for " + usual);
}

std::vector<Button> buttons_for(const Question& question) {
    std::vector<Button> buttons;
    if (question.title.empty() && question.kind != Question::Kind::promotion)
        for (const AnswerChoice& choice : question.choices)
            buttons.push_back({choice.label, intent::ChooseAnswer{choice.key}});
    if (question.choices.empty() && !is_one_of(question.default_answer, {"", "back"}))
        buttons.push_back({"OK", intent::TypedLine{}});
    const bool has_way_out = question.kind != Question::Kind::promotion &&
                             !question.choices.empty() &&
                             is_one_of(question.choices.back().key, {"q", "n", "done"});
    if (!has_way_out)
        buttons.push_back({question.kind == Question::Kind::promotion ? "Cancel" : "Back",
                           intent::DismissQuestion{}});
    return buttons;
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
    if (const auto* typed = std::get_if<intent::TypedLine>(&intent);
        typed != nullptr && typed->is_too_long)
        context_.say(
            line_for({MoveError::Kind::not_understood,
                      "the line is longer than the limit of 64 KiB, or 16 MiB for pasted PGN"}));
    else if (must_wait(interpret(intent)))
        waiting_.push_back(intent);
    else
        act_on(interpret(intent));
}

void Session::tick() {
    for (const auto& activity : activities_)
        activity->tick();
    follow_destinations();
    while (!waiting_.empty() && awaits_person() && !exit_) {
        const Intent intent = interpret(waiting_.front());
        waiting_.pop_front();
        act_on(intent);
    }
}

void Session::interrupt() {
    if (!top().interrupt())
        act_on(intent::Quit{});
}

Scene Session::scene() const {
    Scene scene = top().scene();
    scene.appearance = context_.settings().appearance();
    scene.state = exit_             ? Scene::BusyState::has_ended
                  : awaits_person() ? Scene::BusyState::awaits_person
                                    : Scene::BusyState::is_busy;
    for (const auto& activity : activities_)
        for (const CommandSpec& command : activity->commands())
            scene.commands.push_back(command.name());
    if ((scene.question = question())) {
        const Question& open = *scene.question;
        scene.prompt = prompt_of(open, context_);
        scene.buttons = buttons_for(open);
        scene.keys.clear();
        scene.square_command.clear();
        if (open.kind != Question::Kind::move)
            scene.destinations.clear();
    }
    return scene;
}

std::optional<Question> Session::question() const {
    const Question* dialog = context_.dialog_.question();
    return dialog != nullptr ? *dialog : top().question();
}

InputReadiness Session::input_state() const {
    return context_.dialog_.question() != nullptr ? InputReadiness::awaits_person
                                                  : top().input_state();
}

/// The topmost activity that has the intent's command, or null.
Activity* Session::owner_of(const Intent& intent) const {
    Activity* owner = nullptr;
    for (const auto& activity : activities_)
        owner = effect_of(intent, activity->commands()) ? activity.get() : owner;
    return owner;
}

bool Session::must_wait(const Intent& intent) {
    if (awaits_person() || input_state() == InputReadiness::runs_alone ||
        intent == Intent(intent::Quit{}))
        return false;
    const Activity* owner = owner_of(intent);
    const CommandEffect effect = owner != nullptr ? *effect_of(intent, owner->commands())
                                 : intent == Intent(intent::TypedLine{})
                                     ? CommandEffect::steps
                                     : CommandEffect::needs_turn;
    if (effect == CommandEffect::overrules) {
        waiting_.clear();
        return false;
    }
    return effect == CommandEffect::needs_turn || effect == CommandEffect::branches ||
           effect == CommandEffect::covers || !waiting_.empty() ||
           input_state() == InputReadiness::works;
}

void Session::act_on(const Intent& intent) {
    const auto* invocation = std::get_if<intent::RunCommand>(&intent);
    context_.begin_exchange();
    if (intent == Intent(intent::Quit{}))
        context_.go(SessionEnd::quit);
    else if (invocation != nullptr && is_about_question(*invocation))
        to_lower(invocation->command) == "again" ? context_.say_again()
                                                 : context_.say(help_with(*question()));
    else if (context_.dialog().question() != nullptr)
        context_.dialog().handle(intent);
    else if (Activity* owner = owner_of(intent))
        pass_down(intent, *owner);
    else if (!std::holds_alternative<intent::RunCommand>(intent))
        top().handle(intent);
    follow_destinations();
}

/// Passes a command to the activity that owns it. Overlays stay open for a command that only looks
/// or covers. For one that starts from the displayed position they are closed as they are, and for
/// any other they restore the view first.
void Session::pass_down(const Intent& intent, Activity& owner) {
    const CommandEffect effect = *effect_of(intent, owner.commands());
    const bool keeps_overlays = effect == CommandEffect::looks || effect == CommandEffect::covers;
    for (; &top() != &owner && !keeps_overlays; activities_.pop_back())
        if (effect != CommandEffect::steps && effect != CommandEffect::branches)
            top().restore_view();
    owner.handle(intent);
}

/// Opens the activity for a destination. Every destination needs an overload here.
struct Session::ActivityOpener {
    Session& session;

    void operator()(const OpenReview& to) const { add<ReviewActivity>(*to.view); }
    void operator()(const OpenMistakeRetry& to) const { add<PracticeActivity>(*to.view); }
    void operator()(const OpenPractice& to) const { cover<PracticeActivity>(session.context_, to); }
    void operator()(const OpenVariationViewer& to) const { add<VariationViewer>(*to.view); }
    void operator()(const StudyOptions& plan) const {
        cover<StudyActivity>(session.context_, plan);
    }
    void operator()(const OpenPositionEditor& to) const {
        cover<PositionEditor>(session.context_, to);
    }
    void operator()(const OpenLibrary& to) const { cover<LibraryBrowser>(session.context_, to); }
    void operator()(const OpenInsights& to) const { cover<InsightsScreen>(session.context_, to); }
    void operator()(GoBack /*unused*/) const {
        if (session.activities_.size() > 1)
            session.activities_.pop_back();
        else if (session.suspended_.empty())
            (*this)(GoToMenuOrQuit{});
        else
            session.resume_suspended();
    }
    void operator()(CloseOverlays /*unused*/) const { session.close_down_to(1); }
    void operator()(const NewGameOptions& plan) const {
        host<PlayActivity>(session.context_, plan);
    }
    void operator()(ToLastUnfinishedGame /*unused*/) const {
        host<ResumeLastGameActivity>(session.context_);
    }
    void operator()(GoToMenuOrQuit /*unused*/) const {
        session.is_for_one_game_ ? (*this)(SessionEnd::quit) : (*this)(GoToMenu{});
    }
    void operator()(GoToMenu /*unused*/) const {
        session.is_for_one_game_ = false;
        host<MainMenu>(session.context_, play_commands().commands());
    }
    void operator()(SessionEnd exit) const {
        session.exit_ = exit;
        host<Activity>();
    }

    template <typename Kind>
    void add(auto&... arguments) const {
        session.activities_.push_back(std::make_unique<Kind>(arguments...));
    }
    template <typename Kind>
    void host(auto&... arguments) const {
        session.close_all();
        add<Kind>(arguments...);
    }
    template <typename Kind>
    void cover(auto&... arguments) const {
        if (!session.activities_.empty()) {
            // What runs alone, as two bots do, must not run on unseen.
            session.top().interrupt();
            session.suspended_.push_back(std::exchange(session.activities_, {}));
        }
        add<Kind>(arguments...);
    }
};

/// Ends with a tick of the activity that is left on top, so that it can take up its work.
void Session::follow_destinations() {
    auto& destinations = context_.destinations_;
    do {
        for (; !destinations.empty() && !exit_; destinations.pop_front()) {
            context_.dialog().withdraw();
            std::visit(ActivityOpener{*this}, destinations.front());
        }
        top().tick();
    } while (!destinations.empty() && !exit_);
}

/// Overlays are closed before the activity below them.
void Session::close_down_to(std::size_t count) {
    for (; activities_.size() > count; activities_.pop_back())
        top().on_close();
}

void Session::close_all() {
    for (close_down_to(0); !suspended_.empty(); close_down_to(0)) {
        activities_ = std::move(suspended_.back());
        suspended_.pop_back();
    }
}

void Session::resume_suspended() {
    activities_ = std::move(suspended_.back());
    suspended_.pop_back();
    if (const auto board_state = top().scene().board_state) {
        context_.tell(*board_state);
        context_.say(speech_only(board_state->status));
    }
}

} // namespace heatmate::app
