#include "app/practice/practice.hpp"

#include "app/dialogs/paged_list.hpp"
#include "app/shared/game_panels.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/review_report.hpp"
#include "core/text.hpp"
#include "training/exercises/chapters.hpp"
#include "training/exercises/mistakes.hpp"

#include <span>
#include <utility>

namespace heatmate::app {

namespace {

using training::TrainingSession;

std::deque<training::Exercise> mistakes_at(const GameView& view, std::optional<std::size_t> only) {
    const coach::GameReview& review = *view.review();
    const std::vector<std::size_t> plies =
        only ? std::vector{*only}
             : review.ranked_mistakes(view.learner, coach::MoveClassification::mistake);
    std::deque<training::Exercise> exercises;
    for (const std::size_t ply : plies) {
        training::Exercise& exercise =
            exercises.emplace_back(exercise_of(training::problem_at(review, ply)));
        const std::string name = only ? "The move"
                                      : "Mistake " + std::to_string(exercises.size()) + " of " +
                                            std::to_string(plies.size());
        exercise.title = only ? "Another try" : name;
        exercise.task = name + " was " + labelled_move(review, ply) + ". Find a better move.";
    }
    return exercises;
}

std::string step_in_lesson(const training::Exercise& exercise) {
    for (const auto& [name, steps, level] : chapters_of(training::CardKind::lesson))
        if (const auto step = std::ranges::find(steps, exercise.card, &training::Exercise::card);
            step != steps.end())
            return "step " + std::to_string(step - steps.begin() + 1) + " of " +
                   std::to_string(steps.size());
    return "";
}

} // namespace

PracticeActivity::PracticeActivity(AppContext& context, const OpenPractice& to)
    : view_{context, Cursor()} {
    view_.scores_positions = false;
    // Puzzles and endings start from the strength that this looks up.
    my_strength(context);
    view_.coach_state.job.start(
        {"Preparing", "puzzle"},
        [this, to, config = training_config_of(context)](const JobControl& control,
                                                         const auto&) -> Action {
            const auto session = std::make_shared<Expected<TrainingSession>>(
                TrainingSession::open(to.filter, config, control));
            return [this, session, first = to.first_chapter,
                    is_whole_program = to.is_whole_program] {
                if (*session)
                    return begin(*std::move(*session), first);
                this->context().warn(session->error().message);
                this->context().go(is_whole_program ? Destination(SessionEnd::failure) : GoBack{});
            };
        });
}

PracticeActivity::PracticeActivity(GameView& host, std::optional<std::size_t> ply)
    : host_(&host), host_ply_(ply ? *ply + 1 : longest_game), view_{host.context, Cursor()} {
    view_.scores_positions = false;
    auto session =
        TrainingSession::open({training::CardKind::mistake}, training_config_of(context()));
    session_ =
        session ? *std::move(session) : *TrainingSession::open({training::CardKind::mistake}, {});
    session_->follow(mistakes_at(host, ply));
    pose_next();
}

void PracticeActivity::begin(TrainingSession session, std::optional<std::size_t> first_chapter) {
    const training::Deck& deck = session_.emplace(std::move(session)).deck();
    const std::string due = std::to_string(deck.due_at(deck.training_log().now()).size());
    if (!hides_script_lines(context(), deck.filter().kind))
        context().say({"Due: " + due, context().config().has_keyboard && due == "0"
                                          ? "All of these are new."
                                          : "Due: " + due},
                      Notice::Kind::fixed);
    if (first_chapter)
        follow_chapters(*deck.filter().kind, *first_chapter);
    if (deck.filter().kind == training::CardKind::lesson && deck.training_log().histories().empty())
        speak_in_words();
    pose_next();
}

/// Someone who begins with the lessons cannot read notation yet.
void PracticeActivity::speak_in_words() {
    if (context().config().has_keyboard && !my_strength(context()))
        context().change_setting("moves", "words");
}

void PracticeActivity::follow_chapters(training::CardKind kind, std::size_t first) {
    std::deque<training::Exercise> steps;
    for (const training::Chapter& chapter : std::span(chapters_of(kind)).subspan(first))
        steps.insert(steps.end(), chapter.steps.begin(), chapter.steps.end());
    session_->follow(std::move(steps));
}

HelpOverview PracticeActivity::help() const {
    const bool is_lesson = attempt_ && attempt_->exercise().kind() == training::CardKind::lesson;
    return {std::string(how_to_move),
            "moves board list why",
            {{"hint", "the piece to move"},
             {"solution", is_lesson ? "the answer" : "the answer; the exercise will come back"},
             {"skip", "on to the next; this one will come back"},
             {"study", "analyse it; a mistake opens in its own game"},
             {"back", "stop for now; all answers are kept"}}};
}

bool PracticeActivity::allows_looking_back() const {
    const bool is_over = attempt_ && attempt_->is_over();
    if (!is_over)
        context().say("That is for afterwards. Find the move first, or ask for a hint.");
    return is_over;
}

const Commands& PracticeActivity::commands() const {
    return practice_commands().commands();
}

std::optional<Question> PracticeActivity::question() const {
    if (!attempt_ || input_state() == InputReadiness::works)
        return std::nullopt;
    const AnswerChoice study{"study", "Analyse", {"game"}};
    if (attempt_->is_over() && attempt_->exercise().kind() == training::CardKind::mistake)
        return Question{.prompt = "Enter to go on, study, play it on against a bot, or back",
                        .choices = {{"next", "Next", {"n", "skip"}},
                                    {"why", "Why"},
                                    study,
                                    {"play", "Play on"}},
                        .default_answer = "next",
                        .names_enter = true};
    if (attempt_->is_over())
        return Question{.prompt = "Enter to go on, study, or back",
                        .choices = {{"next", "Next", {"n", "skip"}}, {"why", "Why"}, study},
                        .default_answer = "next",
                        .names_enter = true};
    const std::string mover = name_of(view_.board().side_to_move());
    // A person learns a lesson by making its move, so Enter does not lead past it.
    const bool is_lesson = attempt_->exercise().kind() == training::CardKind::lesson;
    if (attempt_->has_shown_solution() && !(is_lesson && context().config().has_keyboard))
        return Question{.prompt = "Play it for " + mover + "; or Enter to go on, study, or back",
                        .choices = {{"next", "Next", {"n", "skip"}},
                                    {"solution", "Solution", {"show", "hint"}},
                                    study},
                        .default_answer = "next",
                        .kind = Question::Kind::move,
                        .names_enter = true};
    Question question{.prompt = mover + " to move; or hint, solution, skip, back",
                      .choices = {{"hint", "Hint"},
                                  {"solution", "Solution", {"show", "answer"}},
                                  {"skip", "Skip", {"next"}},
                                  study},
                      .kind = Question::Kind::move};
    if (host_ != nullptr) {
        question.prompt = "A better move, hint, show, or back";
        question.default_answer = "hint";
    }
    return question;
}

void PracticeActivity::handle(const Intent& intent) {
    const auto* typed = std::get_if<intent::TypedLine>(&intent);
    const auto* attempt = std::get_if<intent::PlayMove>(&intent);
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        practice_commands().run(*this, *invocation);
    else if (const auto* chosen = std::get_if<intent::ChooseAnswer>(&intent))
        choose(chosen->key);
    else if (intent == Intent(intent::DismissQuestion{}))
        leave();
    else if (attempt_->is_over())
        context().say("This exercise is done. Press Enter for the next.");
    else if (attempt != nullptr)
        attempt_->take(read_pointed_move(view_.board(), attempt->move));
    else if (typed != nullptr && !typed->line.empty())
        attempt_->take(read_typed_move(view_.board(), typed->line, context().settings().letters));
    else
        attempt_->tell_task();
}

void PracticeActivity::choose(const std::string& key) {
    if (key == "why" || key == "play")
        return practice_commands().run(*this, {key});
    if (key == "hint")
        return attempt_->give_hint();
    if (key == "solution" || (key == "skip" && host_ != nullptr))
        return attempt_->show_solution();
    attempt_->give_up();
    if (key == "study")
        study_exercise(view_, *attempt_, host_ != nullptr ? &host_->cursor.game() : nullptr);
    else
        pose_next();
}

Scene PracticeActivity::scene() const {
    if (!attempt_)
        return {.panels = {{"Learn", {view_.coach_state.job.progress()}}},
                .prompt = view_.coach_state.job.status()};
    const training::Exercise& exercise = attempt_->exercise();
    Scene scene = view_.scene();
    const std::string& theme = session_->deck().filter().theme;
    const std::optional<coach::Theme> known = training::theme_named(theme);
    scene.title =
        exercise.title +
        (theme.empty() || !exercise.problem ? "" : ": " + (known ? name_of(*known) : theme));
    scene.title_note = scene.board_state->status;
    std::string place = "no. " + std::to_string(session_->place());
    if (const auto left = session_->time_left(); left && host_ == nullptr)
        place += ", " + std::to_string(left->count()) + " min left";
    const bool is_lesson = exercise.kind() == training::CardKind::lesson;
    scene.panels = {
        {.title = is_lesson ? "Lesson" : "Exercise",
         .widgets = attempt_->widgets(),
         .note = is_lesson && !session_->time_left() ? step_in_lesson(exercise) : place},
        coach_panel(view_)};
    scene.panels.back().height = Panel::Height::fills;
    if (has_fresh_coach_line(view_))
        scene.panels.back().widgets.emplace_back(ButtonRow{"", {button_for("Show me", "show")}});
    if (!is_lesson && !scene.board_state->sheet.moves.empty())
        scene.panels.push_back(score_sheet_panel(*scene.board_state));
    if (!view_.coach_state.is_busy() && !attempt_->is_over())
        scene.destinations = destinations_on(view_.board());
    return scene;
}

/// Scripts go straight on to the next exercise, except in `retry`. A person reads the answer first.
void PracticeActivity::tick() {
    if (attempt_ && attempt_->is_over() && !context().config().has_keyboard && host_ == nullptr)
        pose_next();
    if (session_)
        for (const std::string& complaint : session_->deck().take_warnings())
            context().warn_once(complaint);
}

/// After a demonstration, this asks the exercise that was shown. With no exercise left to ask and
/// no job running, the screen closes.
void PracticeActivity::on_front() {
    if (attempt_ || view_.coach_state.is_busy())
        return;
    if (auto exercise = std::exchange(shown_, std::nullopt))
        attempt_.emplace(view_, *session_, *std::move(exercise));
    else
        context().go(GoBack{});
}

void PracticeActivity::pose_next() {
    const bool has_asked = attempt_.has_value();
    attempt_.reset();
    shown_.reset();
    if (auto exercise = session_->next()) {
        if (host_ != nullptr)
            host_->cursor.go_to(exercise->first_ply);
        if (!context().config().has_keyboard)
            exercise->shown_from.reset();
        if (exercise->shown_from)
            return demonstrate(*std::move(exercise));
        attempt_.emplace(view_, *session_, *std::move(exercise));
    } else if (host_ != nullptr) {
        leave();
        if (host_ply_ == longest_game)
            context().say(has_asked ? "That was the last mistake."
                                    : "There is no mistake to retry.");
    } else if (has_asked) {
        finish();
    } else {
        context().say(advice_for(session_->deck().filter()));
        context().go(GoBack{});
    }
}

void PracticeActivity::demonstrate(training::Exercise exercise) {
    view_.decorate = {};
    view_.cursor = cursor_after(exercise.start().played());
    view_.bottom = view_.board().side_to_move();
    shown_ = std::move(exercise);
    view_.coach_state.job.start({"Preparing the line"},
                                [this, exercise = *shown_, effort = context().config().effort](
                                    const JobControl& control, const auto&) -> Action {
                                    coach::CoachEngine coach_engine(
                                        std::min(effort, coach::NodeBudget::check), control.stop);
                                    return [this, line = demonstration_of(exercise, coach_engine)] {
                                        view_.coach_state.coach_lines = {line};
                                        context().narrate("First see how it is done.");
                                        context().go(OpenVariationViewer{&view_});
                                    };
                                });
}

void PracticeActivity::play_on() {
    const std::optional<training::TrainingProblem>& problem = current_exercise().problem;
    if (!problem || !problem->mistake)
        return context().say(
            "Only a mistake of yours can be played on. Type study for any other position.");
    attempt_->give_up();
    context().go(game_for_practice(context(), problem->posed));
}

void PracticeActivity::finish() {
    const training::ExerciseFilter& filter = session_->deck().filter();
    if (filter.kind != training::CardKind::lesson || !filter.theme.empty())
        return leave();
    on_close();
    context().say("That was the last lesson. You know enough for a first game.");
    const NewGameOptions first_game{.players = {PlayerSpec(), PlayerSpec{PlayerKind::level, 1}}};
    context().dialog().choose(
        {.prompt = "Play a game against level 1? (yes or no)", .default_answer = "yes"},
        {{{"y", "Yes"}, [this, first_game] { context().go(first_game); }},
         {{"n", "No"}, [this] { context().go(GoBack{}); }}},
        [this] { context().go(GoBack{}); });
}

void PracticeActivity::leave() {
    restore_view();
    on_close();
    context().go(GoBack{});
}

void PracticeActivity::restore_view() {
    if (host_ != nullptr)
        host_->visit(host_ply_);
}

void PracticeActivity::on_close() {
    if (host_ == nullptr && session_ && !std::exchange(has_summed_up_, true))
        if (TextPage page = summary_of(*session_, training_config_of(context()));
            !page.entries.empty())
            context().tell(std::move(page));
}

void PracticeActivity::list_chapters() {
    const training::CardKind kind = current_exercise().kind();
    if (kind != training::CardKind::lesson && kind != training::CardKind::ending)
        return context().say("Only the lessons and the endings have a list.");
    const std::vector<training::Chapter>& chapters = chapters_of(kind);
    const auto caption = [this, &chapters](std::size_t index) -> Text {
        const bool is_done =
            session_->deck().training_log().has_answered(chapters[index].steps.back().card);
        return chapters[index].name + (is_done ? " (seen)" : "");
    };
    const auto turn_to = [this, kind](std::size_t index) {
        follow_chapters(kind, index);
        pose_next();
        return std::optional<Error>();
    };
    const auto refuse = [](const std::string& answer) {
        return Error{in_quotes(answer) + " is not a number on the list"};
    };
    PagedList{{"The " + name_of(kind) + "s", "Number, or back"},
              chapters.size(),
              caption,
              turn_to,
              refuse}
        .show(context());
}

} // namespace heatmate::app
