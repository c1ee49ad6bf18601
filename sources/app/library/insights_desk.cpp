#include "app/library/insights_desk.hpp"

#include "app/shared/standing.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/san.hpp"
#include "rules/game.hpp"
#include "storage/player_rating.hpp"
#include "training/insights/counsel.hpp"
#include "training/takeaways.hpp"

#include <algorithm>
#include <deque>
#include <iterator>

namespace heatmate::app {

namespace {

/// Gives the latest games their notes, from the shelf or from the coach.
struct Reviewing {
    Context& context;
    training::Premises premises;
    Rating rating;
    coach::Effort effort;
    training::ReviewShelf shelf{premises.folders};

    void run(std::span<training::OwnGame> games, Expected<training::Journal>& journal,
             const library::Watch& watch, const Worker::Post& post) const {
        // The oldest first, so that the latest mistakes are the first to be practised.
        std::deque<training::OwnGame*> unseen;
        for (training::OwnGame& game : games)
            if (auto notes = shelf.notes_on(game))
                game.notes = *std::move(notes);
            else
                unseen.push_front(&game);
        if (!unseen.empty())
            post([&to = context, count = std::ssize(unseen)] {
                to.say("Reviewing " + counted(count, "new game") +
                       ", a few seconds each. Ctrl-C stops, and keeps what is done.");
            });
        for (int done = 0; done < std::ssize(unseen) && !watch.stop.stop_requested(); ++done) {
            watch.on_progress(done, 100 * done / static_cast<int>(unseen.size()));
            if (const Complaint complaint = review(*unseen[done], journal, watch.stop))
                post([&to = context, complaint] { to.warn_once(complaint->message); });
        }
    }

    Complaint review(training::OwnGame& game, Expected<training::Journal>& journal,
                     const std::stop_token& stop) const {
        const auto record = library::GameReader().read(game.found);
        if (!record)
            return record.error();
        auto reviewed = training::review_side(*record, game.side, rating, effort, stop);
        if (!reviewed)
            return std::nullopt;
        game.notes = std::move(reviewed->notes);
        const auto cards =
            journal ? keep_mistakes(*journal, reviewed->review, game.side) : journal.error();
        const Complaint complaint = shelf.keep(game);
        return cards ? complaint : cards.error();
    }
};

training::Wish drill_for(training::Habit habit) {
    if (habit.has_theme())
        return {.theme = code_of(habit.theme)};
    const bool is_endgame =
        habit.kind == training::Habit::Kind::errs && habit.phase == training::Phase::endgame;
    return {is_endgame ? training::Kind::ending : training::Kind::mistake};
}

Choice example_choice(const training::Insights& insights, const training::Finding& finding,
                      const training::Slip& slip, std::size_t number) {
    const training::OwnGame& game = insights.games[slip.game];
    MoveList moves = game.notes.moves();
    moves.resize(slip.ply);
    const std::string move = move_label(board_at_end({game.notes.start, moves})) + " " +
                             game.notes.main_line.moves[slip.ply].san;
    const std::string opponent = game.found.name(opposite(game.side));
    const std::string against = opponent.empty() ? "" : " against " + shortened(opponent, 16);
    const std::string title = title_of(finding.habit);
    return {.key = std::to_string(number),
            .label = title,
            .detail = move + against + ", " + to_string(game.found.row.date),
            .spoken = title + ": " + with_moves(move).spoken + against};
}

} // namespace

InsightsDesk::InsightsDesk(Context& context, const ToInsights& to) : Errand(context), plan_(to) {
    const Reviewing reviewing{context, premises_of(context),
                              my_rating(context).value_or(newcomer).rating(),
                              context.surroundings().effort};
    start("Reviewing",
          [this, reviewing, names = context.settings().me,
           count = static_cast<std::size_t>(to.games)](const library::Watch& watch,
                                                       const Worker::Post& post) -> Action {
              library::Library all(reviewing.premises.folders, {watch.stop}, library::games_alone);
              std::vector<training::OwnGame> games = training::own_games(all, names);
              auto journal = training::Journal::open(reviewing.premises.folders.progress(),
                                                     reviewing.premises.calendar);
              reviewing.run(std::span(games).first(std::min(games.size(), count)), journal, watch,
                            post);
              if (watch.stop.stop_requested())
                  return [this] {
                      this->context().say("Stopped. The reviews so far are kept, and next time it "
                                          "goes on from here.");
                      leave(plan_.asks ? Destination(Back{}) : Exit::failure);
                  };
              const auto drills = journal ? effects_of(journal->drills(), games, reviewing.shelf,
                                                       static_cast<int>(count))
                                          : std::vector<training::DrillEffect>();
              return [this, drills,
                      insights = training::insights_into(std::move(games), reviewing.rating)] {
                  present(insights, drills);
              };
          });
}

void InsightsDesk::present(training::Insights insights,
                           const std::vector<training::DrillEffect>& drills) {
    insights_ = std::move(insights);
    context().say("Insights: " + std::to_string(insights_.games.size()) + " games",
                  Notice::Kind::fixed);
    if (insights_.games.empty())
        context().say(
            "That is too few to tell anything. Finish some games here; or import yours, and "
            "say who you are in them: heatmate import FILE --me NAME.");
    else
        context().tell(page_ = page_of(insights_, drills));
    if (insights_.findings.empty())
        leave();
}

void InsightsDesk::ask() {
    std::vector<Option> options;
    for (const training::Finding& finding : insights_.findings) {
        for (const training::Slip& slip : finding.examples) {
            const training::OwnGame& game = insights_.games[slip.game];
            // What was missed is on the board before the move, and what was allowed after it.
            const TreePath place(slip.ply +
                                 (finding.habit.kind == training::Habit::Kind::misses ? 0 : 1));
            options.push_back({example_choice(insights_, finding, slip, options.size() + 1),
                               [this, &game, place] {
                                   context().go(StudyPlan{.picked = {game.notes},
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
    for (const Option& option : options)
        question.choices.push_back(option.choice);
    context().tell(question);
    context().say("At a terminal, or from the menu, each opens on the board.");
    leave();
}

std::vector<Option> InsightsDesk::drill_options() {
    std::vector<Option> options;
    for (const training::Finding& finding : insights_.findings) {
        const training::Wish wish = drill_for(finding.habit);
        const std::string words = wish.kind ? name_of(*wish.kind) + "s" : "--theme " + wish.theme;
        options.push_back({{"d" + std::to_string(options.size() + 1),
                            "Drill: " + to_lower(title_of(finding.habit)),
                            {},
                            plan_.asks ? "" : "heatmate train " + words},
                           [this, wish] { context().go(ToPractice{wish}); }});
    }
    return options;
}

} // namespace heatmate::app
