#include "app/library/insights_screen.hpp"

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
             const BackgroundWorker::Post& post) const {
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
                to.say("Reviewing " + counted(unseen, "new game") +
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

training::ExerciseFilter drill_for(training::MistakePattern pattern) {
    if (pattern.has_theme())
        return {.theme = code_of(pattern.theme)};
    return {.kind = training::CardKind::mistake,
            .theme =
                pattern.kind == training::MistakePattern::Kind::errs ? name_of(pattern.phase) : ""};
}

AnswerChoice example_choice(const training::Insights& insights,
                            const training::Recommendation& finding,
                            const training::MistakeExample& slip, std::size_t number) {
    const training::MyGameForInsights& game = insights.games[slip.game];
    MoveList moves = game.notes.moves();
    moves.resize(slip.ply);
    const std::string move = move_label(board_at_end({game.notes.start, moves})) + " " +
                             game.notes.main_line.moves[slip.ply].san;
    const std::string opponent = game.found.name(opposite(game.side));
    const std::string against = opponent.empty() ? "" : " against " + shortened(opponent, 16);
    const std::string title = title_of(finding.pattern);
    return {.key = std::to_string(number),
            .label = title,
            .detail = move + against + ", " + to_string(game.found.row.date),
            .spoken = title + ": " + with_moves(move).spoken + against};
}

} // namespace

InsightsScreen::InsightsScreen(AppContext& context, const OpenInsights& to)
    : JobActivity(context), plan_(to) {
    const BatchReview reviewing{context,
                                training_config_of(context),
                                my_rating(context).value_or(initial_player_rating).rating(),
                                {context.config().folders, context.config().effort}};
    start("Reviewing",
          [this, reviewing, names = context.settings().me,
           count = static_cast<std::size_t>(to.games)](
              const JobControl& job_control, const BackgroundWorker::Post& post) -> Action {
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
                      this->context().say("Stopped. The reviews so far are kept, and next time it "
                                          "goes on from here.");
                      leave(plan_.asks ? Destination(GoBack{}) : SessionEnd::failure);
                  };
              const auto drills = effects_of(begun, games, count);
              return
                  [this, drills,
                   insights = training::insights_into(std::move(games), count, reviewing.rating)] {
                      present(insights, drills);
                  };
          });
}

void InsightsScreen::present(training::Insights insights,
                             const std::vector<training::DrillEffect>& drills) {
    insights_ = std::move(insights);
    context().say("Insights: " + std::to_string(insights_.games.size()) + " games",
                  Notice::SentenceOrScriptLine::fixed);
    if (insights_.games.empty())
        context().say(
            "That is too few to tell anything. Finish some games here; or import yours, and "
            "say who you are in them: heatmate import FILE --me NAME.");
    for (const Text& line : script_lines_of(insights_))
        context().say(line, Notice::SentenceOrScriptLine::fixed);
    if (!insights_.games.empty())
        context().tell(page_ = page_of(insights_, drills));
    if (insights_.recommendations.empty())
        leave();
}

void InsightsScreen::ask() {
    std::vector<DialogOption> options;
    for (const training::Recommendation& finding : insights_.recommendations) {
        for (const training::MistakeExample& slip : finding.examples) {
            const training::MyGameForInsights& game = insights_.games[slip.game];
            // What was missed is on the board before the move, and what was allowed after it.
            const TreePath place(
                slip.ply +
                (finding.pattern.kind == training::MistakePattern::Kind::misses ? 0 : 1));
            options.push_back({example_choice(insights_, finding, slip, options.size() + 1),
                               [this, &game, place] {
                                   context().go(StudyOptions{.picked = {game.notes},
                                                             .place = place,
                                                             .bottom = game.side});
                               }});
        }
    }
    Question question{.title = "Examples from your games, and drills",
                      .prompt = "An example to open on the board, a drill, or back",
                      .default_answer = "back"};
    std::ranges::move(drill_options(), std::back_inserter(options));
    if (plan_.asks) {
        options.push_back({{"p", "The page again", {"page"}}, [this] { context().tell(page_); }});
        return context().dialog().choose(question, std::move(options), [this] { leave(); });
    }
    for (const DialogOption& option : options)
        question.choices.push_back(option.choice);
    context().tell(question);
    context().say("At a terminal, or from the menu, each opens on the board.");
    leave();
}

std::vector<DialogOption> InsightsScreen::drill_options() {
    std::vector<DialogOption> options;
    for (const training::Recommendation& finding : insights_.recommendations) {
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
