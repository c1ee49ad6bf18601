#include "app/progress/insights_screen.hpp"

#include "app/commands/global_commands.hpp"
#include "app/dialogs/training_choice.hpp"
#include "app/shared/my_rating.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

constexpr Milliseconds time_between_refreshes{5000};

Panel empty_archive_panel() {
    return {"What to work on",
            {Prose{"Your games will show here what you lose most points to. Finish some, or import "
                   "yours from Lichess or Chess.com."},
             Prose{},
             Menu{{{.label = "Play a game",
                    .intent = intent::RunCommand{"tab", "play"},
                    .state = Button::State::suggested},
                   {.label = "Import my games", .intent = intent::RunCommand{"import"}}}}}};
}

std::string title_for(const InsightsPage& page) {
    return "Your latest " + counted(page.insights.totals.games(), "game");
}

/// The command line that starts a drill.
std::string command_for(const training::ExerciseFilter& drill) {
    return "heatmate train" + (drill.kind ? " " + name_of(*drill.kind) + "s" : "") + " --theme " +
           drill.theme;
}

} // namespace

InsightsScreen::InsightsScreen(AppContext& context, OpenInsights to)
    : context_(context), plan_(std::move(to)) {
    review_games(Announcement::told);
}

const CommandTable<InsightsScreen>& InsightsScreen::command_table() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<InsightsScreen>()
            .add("Progress",
                 {{"example", "N", "open one of the examples on the board", needs_turn,
                   [](InsightsScreen& screen, std::string_view number) {
                       screen.open_example(number);
                   }},
                  {"drill", "N", "practise the Nth thing to work on", needs_turn,
                   [](InsightsScreen& screen, std::string_view number) {
                       screen.start_drill(number);
                   }},
                  {"filter", "WORDS", "a speed or a colour; or latest, month, year or all",
                   needs_turn,
                   [](InsightsScreen& screen, std::string_view words) {
                       screen.change_filter(words);
                   }},
                  {"pause", "", "stop the reviews of your games, or go on with them", adjusts,
                   [](InsightsScreen& screen, std::string_view) { screen.pause_reviews(); }},
                  {"import", "[FILE]", "add the games of a PGN file, or of a folder", covers,
                   [](InsightsScreen& screen, std::string_view file) {
                       screen.context_.go(OpenLibrary{.file_to_import = std::string(file)});
                   }},
                  {"find", "WORDS", "look for games: my losses as black", covers,
                   [](InsightsScreen& screen, std::string_view words) {
                       screen.context_.go(OpenLibrary{std::string(words)});
                   }}})
            .add("Progress", train_command());
    return table;
}

HelpOverview InsightsScreen::help() const {
    return {
        "The coach reviews all your games, the latest first, and compares your mistakes with those "
        "of players of your rating. Each thing to work on has a drill, and examples from your "
        "games.",
        "drill example filter pause screen"};
}

void InsightsScreen::handle(const Intent& intent) {
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        command_table().run(*this, *invocation);
    else if (intent == Intent(intent::DismissQuestion{}))
        context_.go(GoBack{});
}

std::vector<Widget> InsightsScreen::status_widgets() const {
    std::vector<Widget> widgets = filter_buttons(plan_.filter);
    const Job& reviews = job_.is_busy() ? job_ : context_.archive_review();
    if (page_->unreviewed > 0 && reviews.is_busy())
        widgets.insert(widgets.end(),
                       {reviews.progress(), ButtonRow{"", {button_for("Pause", "pause")}}});
    else if (page_->unreviewed > 0 && is_paused_)
        widgets.emplace_back(ButtonRow{counted(page_->unreviewed, "game") + " to review",
                                       {button_for("Go on", "pause")}});
    widgets.emplace_back(Prose{});
    return widgets;
}

Scene InsightsScreen::scene() const {
    Scene scene{
        .buttons = {button_for("Next tab", "tab", "next"), {"Back", intent::DismissQuestion{}}},
        .prompt = job_.is_busy() ? job_.status() : "Type the number of an example, or train"};
    const bool has_games = page_ && page_->insights.totals.games() > 0;
    if (!has_games && job_.is_busy()) {
        scene.panels = {
            {"What to work on",
             {job_.progress(), Prose{},
              Prose{"The page fills in as your games are reviewed. The other tabs work meanwhile.",
                    Tone::faint}}}};
    } else if (!page_ || (!has_games && !plan_.filter.speed && !plan_.filter.side && !is_paused_)) {
        scene.panels = {empty_archive_panel()};
    } else {
        std::vector<Widget> charts = status_widgets();
        charts.insert(charts.end(), page_->charts.begin(), page_->charts.end());
        scene.panels = {
            {"What to work on",
             findings_of(page_->insights, page_->items, FindingDetail::with_examples),
             Panel::Place::left, Panel::Height::fills},
            {title_for(*page_), std::move(charts), Panel::Place::right, Panel::Height::fills}};
    }
    return scene;
}

bool InsightsScreen::interrupt() {
    job_.hurry();
    return job_.is_busy();
}

void InsightsScreen::tick() {
    if (!next_refresh_ || context_.now() < *next_refresh_)
        return;
    next_refresh_.reset();
    refresh_job_.start(
        {},
        [this, work = planned_work()](const JobControl& job_control,
                                      const Job::Post& post) -> Action {
            return
                [this,
                 page = work_for(post, work).run(InsightsWork::Reviews::as_they_are, job_control)] {
                    if (page)
                        page_ = page;
                    if (context_.archive_review().is_busy())
                        next_refresh_ = context_.now() + time_between_refreshes;
                };
        });
}

platform::Timeout InsightsScreen::next_tick() const {
    if (!next_refresh_)
        return std::nullopt;
    return std::max(std::chrono::ceil<Milliseconds>(*next_refresh_ - context_.now()),
                    Milliseconds{});
}

/// Games may have been played or imported while the user was in another tab.
void InsightsScreen::on_return() {
    if (!job_.is_busy() && context_.config().has_keyboard)
        review_games(Announcement::silent);
}

InsightsWork InsightsScreen::planned_work() {
    using Player = training::ArchiveConfig::Player;
    const SessionConfig& config = context_.config();
    return {.archive = plan_.guest ? training::ArchiveConfig{config.folders,
                                                             {*plan_.guest},
                                                             Player::guest,
                                                             config.effort}
                                   : my_archive_config(context_),
            .wall_clock = config.date,
            .filter = plan_.filter,
            .history = plan_.asks && config.has_keyboard ? InsightsWork::History::all_reviewed
                                                         : InsightsWork::History::selection};
}

/// Connects the work, on its own thread, to the screen.
InsightsWork InsightsScreen::work_for(const Job::Post& post, InsightsWork work) {
    work.on_reviews_begin = [this, post](std::ptrdiff_t games) {
        post([this, games] {
            context_.narrate("Reviewing " + counted(games, "new game") +
                             ", several a second. Ctrl-C stops, and keeps what is done.");
        });
    };
    work.on_partial_page = [this, post](InsightsPage page) {
        post([this, page = std::move(page)] { page_ = page; });
    };
    work.on_error = [this, post](const Error& error) {
        post([this, error] { context_.warn_once(error.message); });
    };
    return work;
}

void InsightsScreen::review_games(Announcement announcement) {
    context_.archive_review().cancel();
    refresh_job_.cancel();
    next_refresh_.reset();
    const auto reviews =
        is_paused_ ? InsightsWork::Reviews::as_they_are : InsightsWork::Reviews::wanted;
    job_.start(
        {"Reviewing", "game"},
        [this, announcement, reviews, work = planned_work()](const JobControl& job_control,
                                                             const Job::Post& post) -> Action {
            if (auto page = work_for(post, work).run(reviews, job_control))
                return
                    [this, announcement, page = *std::move(page)] { present(page, announcement); };
            return [this] {
                context_.say(
                    "Stopped. The reviews so far are kept, and next time it goes on from here.");
                exit_ = plan_.asks ? Destination(GoBack{}) : SessionEnd::failure;
            };
        });
}

void InsightsScreen::review_older_games() {
    review_archive_in_background(context_, planned_work().archive);
    next_refresh_ = context_.now() + time_between_refreshes;
}

void InsightsScreen::present(InsightsPage page, Announcement announcement) {
    page_ = std::move(page);
    const bool stays = plan_.asks && context_.config().has_keyboard;
    if (stays && page_->unreviewed > 0 && !is_paused_)
        review_older_games();
    if (announcement == Announcement::silent)
        return;
    const int count = page_->insights.totals.games();
    context_.say("Insights: " + (context_.config().is_watched ? counted(count, "game")
                                                              : std::to_string(count) + " games"),
                 Notice::Kind::fixed);
    if (count == 0)
        context_.narrate(
            plan_.guest || plan_.filter.speed || plan_.filter.side
                ? "No game in the library fits that."
                : "That is too few to tell anything. Finish some games here; or import yours, and "
                  "say who you are in them: heatmate import FILE --me NAME.");
    std::vector<Text> lines = script_lines_of(page_->insights);
    // A person reads the findings on the page.
    if (constexpr std::size_t totals = 2; context_.config().is_watched)
        lines.resize(std::min(lines.size(), totals));
    for (const Text& line : lines)
        context_.say(line, Notice::Kind::fixed);
    narrate_page();
    if (page_->items.empty() && !stays)
        exit_ = GoBack{};
}

void InsightsScreen::narrate_page() {
    if (page_->insights.totals.games() > 0)
        context_.tell(
            narration_of({.panels = {{title_for(*page_), page_->charts},
                                     {"", {Prose{}}},
                                     {"What to work on", findings_of(page_->insights, page_->items,
                                                                     FindingDetail::sentences)}}}));
}

void InsightsScreen::change_filter(std::string_view words) {
    if (const auto error = add_words(plan_.filter, words))
        return context_.complain(*error);
    review_games(Announcement::told);
}

void InsightsScreen::pause_reviews() {
    is_paused_ = !is_paused_;
    context_.narrate(is_paused_ ? "The reviews are paused. Type pause again to go on."
                                : "The reviews go on.");
    review_games(Announcement::silent);
}

void InsightsScreen::open_example(std::string_view number) {
    std::int64_t index = parse_integer(number).value_or(0);
    for (const WorkItem& item : page_->items) {
        if (index < 1 || index > std::ssize(item.examples)) {
            index -= std::ssize(item.examples);
            continue;
        }
        const training::Example& example = item.examples[index - 1];
        const TreePath place(example.before.moves.size() +
                             (example.move && !item.is_about_misses ? 1 : 0));
        return example_job_.start(
            {"Opening"},
            [this, place, game = example.game, config = planned_work().archive](
                const JobControl& job_control, const auto&) -> Action {
                const auto result = reviewed(game, config, job_control.stop);
                if (!result)
                    return [this, error = result.error()] { context_.complain(error); };
                return [this, plan = StudyOptions{
                                  .picked = {coach::annotated(result->record, result->review)},
                                  .place = place,
                                  .bottom = game.side,
                                  .learner = game.side}] { context_.go(plan); };
            });
    }
    context_.say(in_quotes(number) + " is not the number of an example.");
}

void InsightsScreen::start_drill(std::string_view number) {
    const auto index = parse_in_range(number, 1, static_cast<int>(page_->items.size()));
    if (!index)
        return context_.say(in_quotes(number) + " is not the number of something to work on.");
    const WorkItem& item = page_->items[*index - 1];
    if (item.drill)
        return context_.go(OpenPractice{*item.drill});
    if (!item.examples.empty())
        context_.go(game_for_practice(context_, context_.random().pick(item.examples).before,
                                      TimeControl{std::chrono::minutes{2}}));
}

void InsightsScreen::on_front() {
    if (exit_)
        return context_.go(*exit_);
    if (job_.is_busy() || example_job_.is_busy())
        return;
    std::vector<DialogOption> options;
    for (const WorkItem& item : page_->items)
        for (const training::Example& example : item.examples) {
            const std::string number = std::to_string(options.size() + 1);
            const Text text = example_text(example);
            options.push_back(
                {{.key = number,
                  .label = item.title,
                  .detail = text.written() + ", " + to_string(example.game.found.row.date),
                  .spoken = item.title + ": " + text.spoken()},
                 [this, number] { open_example(number); }});
        }
    for (int count = 0; const WorkItem& item : page_->items) {
        const std::string number = std::to_string(++count);
        if (plan_.asks || item.drill)
            options.push_back({{"d" + number,
                                "Drill: " + to_lower(item.title),
                                {},
                                plan_.asks ? "" : command_for(*item.drill)},
                               [this, number] { start_drill(number); }});
    }
    Question question{.title = options.empty() ? "" : "Examples from your games, and drills",
                      .prompt = options.empty()
                                    ? "Enter to go back"
                                    : "An example to open on the board, a drill, or back",
                      .default_answer = "back",
                      .names_enter = options.empty(),
                      .restates_panels = true};
    if (plan_.asks) {
        options.push_back({{"p", "The page again", {"page"}}, [this] { narrate_page(); }});
        return context_.dialog().choose(question, std::move(options),
                                        [this] { context_.go(GoBack{}); });
    }
    for (const DialogOption& option : options)
        question.choices.push_back(option.choice);
    context_.tell(question);
    context_.say("At a terminal, or from the menu, each opens on the board.");
    context_.go(GoBack{});
}

} // namespace heatmate::app
