#include "app/progress/insights_screen.hpp"

#include "app/commands/global_commands.hpp"
#include "app/dialogs/training_choice.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/san.hpp"
#include "rules/game.hpp"
#include "storage/player_rating.hpp"
#include "training/insights/advice.hpp"
#include "training/review_follow_up.hpp"

#include <algorithm>
#include <deque>
#include <iterator>

namespace heatmate::app {

namespace {

/// Reviews games, annotates them, and makes training cards of their mistakes. Only games that are
/// not in the review cache are searched.
struct BatchReview {
    AppContext& context;
    training::TrainingConfig config;
    Rating rating;
    training::ReviewCache cache;

    struct Item {
        training::MyGameForInsights* game;
        PgnGame record;
        std::optional<coach::GameReview> review;
    };

    void run(const std::vector<training::MyGameForInsights*>& games,
             Expected<training::TrainingLog>& training_log, const JobControl& job_control,
             const Job::Post& post) const {
        const auto warn = [&](const std::optional<Error>& complaint) {
            if (complaint)
                post([&to = context, complaint] { to.warn_once(complaint->message); });
        };
        std::vector<Item> items;
        library::GameReader reader;
        for (training::MyGameForInsights* game : games) {
            const auto record = reader.read(game->found);
            record ? items.push_back({game, *record,
                                      cache.find({record->start, record->moves()},
                                                 training::focus_on(*record, game->side))})
                   : warn(record.error());
        }
        const auto unseen =
            std::ranges::count_if(items, [](const Item& item) { return !item.review; });
        if (unseen > 0)
            post([&to = context, unseen] {
                to.narrate("Reviewing " + counted(unseen, "new game") +
                           ", a few seconds each. Ctrl-C stops, and keeps what is done.");
            });
        for (std::int64_t done = 0; Item & item : items) {
            if (!item.review && !job_control.stop.stop_requested()) {
                job_control.on_progress(done, static_cast<int>(100 * done / unseen));
                warn(search(item, job_control.stop));
                ++done;
            }
            if (item.review)
                warn(take(item, training_log));
        }
    }

    std::optional<Error> search(Item& item, const std::stop_token& stop) const {
        item.review = training::review_side(item.record, item.game->side, cache.effort(), stop);
        return item.review
                   ? cache.keep(*item.review, training::focus_on(item.record, item.game->side))
                   : std::nullopt;
    }

    std::optional<Error> take(Item& item, Expected<training::TrainingLog>& training_log) const {
        item.review->ratings = coach::ratings_in(item.record.tags, rating);
        item.review->remember_peer_stats();
        item.game->notes = training::notes_of(std::move(item.record), *item.review);
        item.game->first_score = item.review->scores.front();
        const auto cards = training_log
                               ? keep_mistakes(*training_log, *item.review, item.game->side)
                               : training_log.error();
        return cards ? std::optional<Error>() : cards.error();
    }
};

} // namespace

InsightsScreen::InsightsScreen(AppContext& context, const OpenInsights& to)
    : context_(context), plan_(to) {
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
    return {"The coach reviews your latest games, and compares your mistakes with those of players "
            "of your "
            "rating. Each thing to work on has a drill, and examples from your games.",
            "example train find screen"};
}

void InsightsScreen::handle(const Intent& intent) {
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        command_table().run(*this, *invocation);
    else if (intent == Intent(intent::DismissQuestion{}))
        context_.go(GoBack{});
}

Scene InsightsScreen::scene() const {
    Scene scene{
        .buttons = {button_for("Next tab", "tab", "next"), {"Back", intent::DismissQuestion{}}},
        .prompt = job_.is_busy() ? job_.status() : "Type the number of an example, or train"};
    if (!insights_)
        scene.panels = {
            {"What to work on",
             {job_.progress(), Prose{},
              Prose{
                  "The coach needs a few seconds for each new game. The other tabs work meanwhile.",
                  Tone::faint}}}};
    else if (insights_->games.empty())
        scene.panels = {
            {"What to work on",
             {Prose{"Your games will show here what you lose most points to. Finish "
                    "some, or import yours "
                    "from Lichess or Chess.com."},
              Prose{},
              Menu{{{.label = "Play a game",
                     .intent = intent::RunCommand{"tab", "play"},
                     .state = Button::State::suggested},
                    {.label = "Import my games", .intent = intent::RunCommand{"import"}}}}}}};
    else
        scene.panels = {{"What to work on", findings_of(*insights_, FindingDetail::with_examples),
                         Panel::Place::left, Panel::Height::fills},
                        {"Your latest " + counted(std::ssize(insights_->games), "game"), charts_,
                         Panel::Place::right, Panel::Height::fills}};
    return scene;
}

bool InsightsScreen::interrupt() {
    job_.hurry();
    return job_.is_busy();
}

/// Games may have been played or imported while the user was in another tab.
void InsightsScreen::on_return() {
    if (!job_.is_busy() && context_.config().has_keyboard)
        review_games(Announcement::silent);
}

void InsightsScreen::review_games(Announcement announcement) {
    const BatchReview reviewing{context_,
                                training_config_of(context_),
                                my_strength(context_).value_or(initial_player_rating.rating()),
                                {context_.config().folders, context_.config().effort}};
    job_.start(
        {"Reviewing", "game"},
        [this, announcement, reviewing, names = context_.settings().me,
         count = static_cast<std::size_t>(plan_.games)](const JobControl& job_control,
                                                        const Job::Post& post) -> Action {
            library::Library all(reviewing.config.folders, {job_control.stop},
                                 library::folders_without_studies);
            std::vector<training::MyGameForInsights> games = training::own_games(all, names);
            auto training_log = training::TrainingLog::open(reviewing.config.folders.progress(),
                                                            reviewing.config.wall_clock);
            const auto begun = training_log ? training_log->drills()
                                            : std::map<coach::Theme, training::Timestamp>();
            // The oldest first, so that the latest mistakes are the first to be practised.
            std::vector<training::MyGameForInsights*> wanted;
            for (const std::size_t place : games_to_review(begun, games, count))
                wanted.push_back(&games[place]);
            std::ranges::reverse(wanted);
            reviewing.run(wanted, training_log, job_control, post);
            if (job_control.stop.stop_requested())
                return [this] {
                    context_.say("Stopped. The reviews so far are kept, and next time it goes on "
                                 "from here.");
                    exit_ = plan_.asks ? Destination(GoBack{}) : SessionEnd::failure;
                };
            const auto drills = effects_of(begun, games, count);
            return [this, announcement, drills,
                    insights = training::insights_into(std::move(games), count, reviewing.rating)] {
                present(insights, drills, announcement);
            };
        });
}

void InsightsScreen::present(training::Insights insights,
                             const std::vector<training::DrillEffect>& drills,
                             Announcement announcement) {
    insights_ = std::move(insights);
    const auto count = std::ssize(insights_->games);
    charts_ = count == 0 ? std::vector<Widget>() : charts_of(*insights_, drills);
    if (announcement == Announcement::silent)
        return;
    context_.say("Insights: " + (context_.config().is_watched ? counted(count, "game")
                                                              : std::to_string(count) + " games"),
                 Notice::Kind::fixed);
    if (count == 0)
        context_.narrate(
            "That is too few to tell anything. Finish some games here; or import yours, and "
            "say who you are in them: heatmate import FILE --me NAME.");
    for (const Text& line : script_lines_of(*insights_))
        context_.say(line, Notice::Kind::fixed);
    narrate_page();
    if (insights_->recommendations.empty() && !(plan_.asks && context_.config().has_keyboard))
        exit_ = GoBack{};
}

void InsightsScreen::narrate_page() {
    if (!insights_->games.empty())
        context_.tell(narration_of(
            {.panels = {{"Your latest " + counted(std::ssize(insights_->games), "game"), charts_},
                        {"", {Prose{}}},
                        {"What to work on", findings_of(*insights_, FindingDetail::sentences)}}}));
}

void InsightsScreen::open_example(std::string_view number) {
    std::int64_t index = parse_integer(number).value_or(0);
    for (const auto& [pattern, examples] : insights_->recommendations) {
        if (index >= 1 && index <= std::ssize(examples)) {
            const training::MistakeExample& slip = examples[index - 1];
            const training::MyGameForInsights& game = insights_->games[slip.game];
            // What was missed is on the board before the move, and what was allowed after it.
            const TreePath place(slip.ply +
                                 (pattern.kind == training::MistakePattern::Kind::misses ? 0 : 1));
            return context_.go(StudyOptions{
                .picked = {game.notes}, .place = place, .bottom = game.side, .learner = game.side});
        }
        index -= std::ssize(examples);
    }
    context_.say(in_quotes(number) + " is not the number of an example.");
}

void InsightsScreen::on_front() {
    if (exit_)
        return context_.go(*exit_);
    if (job_.is_busy())
        return;
    std::vector<DialogOption> options;
    for (const auto& [pattern, examples] : insights_->recommendations) {
        for (const training::MistakeExample& slip : examples) {
            const std::string number = std::to_string(options.size() + 1);
            const Text example = example_text(*insights_, slip);
            options.push_back({{.key = number,
                                .label = title_of(pattern),
                                .detail = example.written() + ", " +
                                          to_string(insights_->games[slip.game].found.row.date),
                                .spoken = title_of(pattern) + ": " + example.spoken()},
                               [this, number] { open_example(number); }});
        }
    }
    std::ranges::move(drill_options(), std::back_inserter(options));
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

std::vector<DialogOption> InsightsScreen::drill_options() {
    std::vector<DialogOption> options;
    for (const training::Recommendation& finding : insights_->recommendations) {
        const training::ExerciseFilter filter = drill_for(finding.pattern);
        const std::string words = (filter.kind ? " " + name_of(*filter.kind) + "s" : "") +
                                  (filter.theme.empty() ? "" : " --theme " + filter.theme);
        options.push_back(
            {{"d" + std::to_string(options.size() + 1),
              "Drill: " +
                  (filter.theme.empty() ? "all my mistakes" : to_lower(title_of(finding.pattern))),
              {},
              plan_.asks ? "" : "heatmate train" + words},
             [this, filter] { context().go(OpenPractice{filter}); }});
    }
    return options;
}

} // namespace heatmate::app
