#include "app/practice/practice.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "training/due_cards.hpp"

namespace heatmate::app {

namespace {

using training::CardKind;

/// "2 mistakes and 1 puzzle"; empty if there are none.
std::string due_text(const training::TrainingConfig& config, training::Timestamp time) {
    const auto counts = count_due(config, time);
    std::vector<std::string> parts;
    for (const CardKind kind : training::all_card_kinds)
        if (counts[kind] > 0)
            parts.push_back(
                counted(counts[kind], name_of(kind) + (kind == CardKind::opening  ? " move"
                                                       : kind == CardKind::lesson ? " step"
                                                                                  : "")));
    return listed(parts);
}

} // namespace

TextPage summary_of(const training::TrainingSession& session,
                    const training::TrainingConfig& config) {
    TextPage page{"What you did", {}};
    for (const CardKind kind : training::all_card_kinds)
        if (const auto [asked, solved] = session.solve_count_of(kind); asked > 0)
            page.entries.push_back(
                {capitalized(name_of(kind)) + (kind == CardKind::lesson ? " steps" : "s"),
                 std::to_string(solved) + " of " + std::to_string(asked) + " solved"});
    if (page.entries.empty())
        return page;
    const training::TrainingLog& training_log = session.deck().training_log();
    if (session.deck().is_streak())
        page.entries.push_back({"Streak", std::to_string(session.streak()) +
                                              " in a row; your best is " +
                                              std::to_string(training_log.best_streak())});
    if (const int change = points_of(training_log.puzzle_rating().rating()) -
                           points_of(session.first_puzzle_rating().rating());
        change != 0)
        page.entries.push_back(
            {"Puzzle rating", rating_text(training_log.puzzle_rating()) + change_text(change)});
    if (const std::string now = due_text(config, training_log.now()); !now.empty())
        page.entries.push_back({"Still due", now});
    const std::string tomorrow = due_text(config, training_log.now() + std::chrono::days{1});
    page.entries.push_back({"Tomorrow", tomorrow.empty() ? "nothing is due, so all will be new"
                                                         : tomorrow + ", and then new ones"});
    return page;
}

std::string advice_for(const training::ExerciseFilter& filter) {
    if (!filter.theme.empty() || (filter.side && filter.kind != CardKind::opening))
        return "There is no exercise for " +
               in_quotes(filter.theme.empty() ? adjective_of(*filter.side) : filter.theme) + ".";
    if (filter.kind == CardKind::mistake)
        return "There is no mistake to practise yet. They come from the reviews of your games: "
               "type review after one, or let Insights review your latest.";
    return "There is no repertoire to practise yet. Type train in a study, or give a PGN file: "
           "heatmate train openings --file FILE --side white";
}

} // namespace heatmate::app
