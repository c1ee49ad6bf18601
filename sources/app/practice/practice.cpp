#include "app/practice/practice.hpp"

#include "app/dialogs/paged_list.hpp"
#include "app/shared/report.hpp"
#include "app/shared/standing.hpp"
#include "core/text.hpp"
#include "training/exercises/mistakes.hpp"
#include "training/exercises/primers.hpp"

#include <span>
#include <utility>

namespace heatmate::app {

namespace {

using training::Course;

std::deque<training::Exercise> mistakes_at(const Table& table) {
    const coach::Review& review = *table.review();
    const std::vector<std::size_t> plies = review.lessons(table.pupil, coach::Judgement::mistake);
    std::deque<training::Exercise> exercises;
    for (const std::size_t ply : plies) {
        training::Exercise& exercise =
            exercises.emplace_back(exercise_of(training::problem_at(review, ply)));
        exercise.title =
            "Mistake " + std::to_string(exercises.size()) + " of " + std::to_string(plies.size());
        exercise.task =
            exercise.title + " was " + labelled_move(review, ply) + ". Find a better move.";
    }
    return exercises;
}

} // namespace

Practice::Practice(Context& context, const ToPractice& to) : table_{context, Cursor()} {
    table_.glances = false;
    table_.coaching.start(
        "Preparing",
        [this, to, premises = premises_of(context)](const auto& stop,
                                                    const Worker::Post& post) -> Action {
            const auto on_progress = [&](std::int64_t rows, std::optional<int>) {
                post([this, rows] {
                    table_.coaching.status = "Indexing: " + counted(rows, "puzzle");
                });
            };
            const auto course = std::make_shared<Expected<Course>>(
                Course::open(to.wish, premises, {stop, on_progress}));
            return [this, course, is_whole_program = to.is_whole_program] {
                if (*course)
                    return begin(*std::move(*course));
                this->context().warn(course->error().message);
                this->context().go(is_whole_program ? Destination(Exit::failure) : Back{});
            };
        });
}

Practice::Practice(Table& host) : host_(&host), table_{host.context, Cursor()} {
    table_.glances = false;
    auto course = Course::open({training::Kind::mistake}, premises_of(context()));
    course_ = course ? *std::move(course) : *Course::open({training::Kind::mistake}, {});
    course_->follow(mistakes_at(host));
    pose_next();
}

void Practice::begin(Course course) {
    const training::Stock& stock = course_.emplace(std::move(course)).stock();
    const std::string due = std::to_string(stock.due_at(stock.journal().now()).size());
    if (!spares_fixed_lines(context(), stock.wish().kind))
        context().say({"Due: " + due, context().surroundings().has_keyboard && due == "0"
                                          ? "All of these are new."
                                          : "Due: " + due},
                      Notice::Kind::fixed);
    pose_next();
}

const Commands& Practice::commands() const {
    return practice_commands().commands();
}

std::optional<Question> Practice::question() const {
    if (!round_ || attention() == Attention::works)
        return std::nullopt;
    const Choice study{"study", "Study", {"game"}};
    if (round_->is_over())
        return Question{.prompt = "Enter to go on, study, or back",
                        .choices = {{"next", "Next", {"n", "skip"}}, study},
                        .default_answer = "next"};
    const std::string mover = name_of(table_.board().side_to_move());
    if (round_->has_shown_solution())
        return Question{.prompt = "Play it for " + mover + "; or Enter to go on, study, or back",
                        .choices = {{"next", "Next", {"n", "skip"}},
                                    {"solution", "Solution", {"show", "hint"}},
                                    study},
                        .default_answer = "next",
                        .kind = Question::Kind::move};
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

void Practice::handle(const Intent& intent) {
    const auto* typed = std::get_if<intent::Typed>(&intent);
    const auto* attempt = std::get_if<intent::Attempt>(&intent);
    if (const auto* order = std::get_if<intent::Order>(&intent))
        practice_commands().run(*this, *order);
    else if (const auto* chosen = std::get_if<intent::Choose>(&intent))
        choose(chosen->key);
    else if (intent == Intent(intent::Dismiss{}))
        leave();
    else if (round_->is_over())
        context().say("This exercise is done. Press Enter for the next.");
    else if (attempt != nullptr)
        round_->take(read_pointed_move(table_.board(), attempt->move));
    else if (typed != nullptr && !typed->line.empty())
        round_->take(read_typed_move(table_.board(), typed->line, context().settings().letters));
    else
        round_->tell_task();
}

void Practice::choose(const std::string& key) {
    if (key == "hint")
        return round_->give_hint();
    if (key == "solution" || (key == "skip" && host_ != nullptr))
        return round_->show_solution();
    round_->give_up();
    if (key == "study")
        study_exercise(table_, *round_, host_ != nullptr ? &host_->cursor.game() : nullptr);
    else
        pose_next();
}

Scene Practice::scene() const {
    if (!round_)
        return {.prompt = table_.coaching.status};
    Scene scene = table_.scene();
    if (!table_.coaching.is_busy())
        scene.reaches = reaches_on(table_.board());
    return scene;
}

/// A person reads the answer beside its own position first. So do scripts for `retry`.
void Practice::tick() {
    table_.coaching.deliver();
    if (round_ && round_->is_over() && !context().surroundings().has_keyboard && host_ == nullptr)
        pose_next();
    if (course_)
        for (const std::string& complaint : course_->stock().take_complaints())
            context().warn_once(complaint);
}

void Practice::pose_next() {
    const bool has_asked = round_.has_value();
    round_.reset();
    if (auto exercise = course_->next()) {
        if (host_ != nullptr)
            host_->cursor.go_to(exercise->first_ply);
        round_.emplace(table_, *course_, *std::move(exercise));
    } else if (host_ != nullptr) {
        leave();
        context().say(has_asked ? "That was the last mistake." : "There is no mistake to retry.");
    } else if (has_asked) {
        finish();
    } else {
        context().say(advice_for(course_->stock().wish()));
        context().go(Back{});
    }
}

void Practice::finish() {
    const training::Wish& wish = course_->stock().wish();
    if (wish.kind != training::Kind::lesson || !wish.theme.empty())
        return leave();
    take_leave();
    context().say("That was the last lesson. You know enough for a first game.");
    const GamePlan first_game{.players = {PlayerSpec(), PlayerSpec{PlayerKind::level, 1}}};
    context().dialog().choose(
        {.prompt = "Play a game against level 1? (yes or no)", .default_answer = "yes"},
        {{{"y", "Yes"}, [this, first_game] { context().go(first_game); }},
         {{"n", "No"}, [this] { context().go(Back{}); }}},
        [this] { context().go(Back{}); });
}

void Practice::leave() {
    tidy_up();
    take_leave();
    const Action go_back = [this] { context().go(Back{}); };
    // Else the screen would be gone with the summary on it.
    if (host_ == nullptr && context().is_full_screen())
        context().dialog().choose({.prompt = "Enter to leave", .default_answer = "done"},
                                  {{{"done", "Done"}, go_back}}, go_back);
    else
        go_back();
}

void Practice::tidy_up() {
    if (host_ != nullptr)
        host_->visit(longest_game);
}

void Practice::take_leave() {
    if (host_ == nullptr && course_ && !std::exchange(has_summed_up_, true))
        if (Page page = summary_of(*course_, premises_of(context())); !page.entries.empty())
            context().tell(std::move(page));
}

void Practice::list_chapters() {
    const training::Kind kind = round_->exercise().kind();
    if (kind != training::Kind::lesson && kind != training::Kind::ending)
        return context().say("Only the lessons and the endings have a list.");
    const std::vector<training::Chapter>& chapters = chapters_of(kind);
    const auto caption = [this, &chapters](std::size_t index) -> Text {
        const bool is_done =
            course_->stock().journal().has_answered(chapters[index].steps.back().card);
        return chapters[index].name + (is_done ? " (seen)" : "");
    };
    const auto turn_to = [this, &chapters](std::size_t index) {
        std::deque<training::Exercise> steps;
        for (const training::Chapter& chapter : std::span(chapters).subspan(index))
            steps.insert(steps.end(), chapter.steps.begin(), chapter.steps.end());
        course_->follow(std::move(steps));
        pose_next();
        return Complaint();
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
