#include "app/practice/practice.hpp"
#include "app/shared/standing.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "training/due_cards.hpp"

namespace heatmate::app {

namespace {

using training::Kind;

/// "2 mistakes and 1 puzzle"; empty if there are none.
std::string due_text(const training::Premises& premises, training::Moment time) {
    const auto counts = count_due(premises, time);
    std::vector<std::string> parts;
    for (const Kind kind : training::all_card_kinds)
        if (counts[kind] > 0)
            parts.push_back(counted(counts[kind], name_of(kind) + (kind == Kind::opening  ? " move"
                                                                   : kind == Kind::lesson ? " step"
                                                                                          : "")));
    return listed(parts);
}

} // namespace

Page summary_of(const training::Course& course, const training::Premises& premises) {
    Page page{"What you did", {}};
    for (const Kind kind : training::all_card_kinds)
        if (const auto [asked, solved] = course.tally_of(kind); asked > 0)
            page.entries.push_back(
                {capitalized(name_of(kind)) + "s",
                 std::to_string(solved) + " of " + std::to_string(asked) + " solved"});
    if (page.entries.empty())
        return page;
    const training::Journal& journal = course.stock().journal();
    if (const int change = points_of(journal.puzzle_rating().rating()) -
                           points_of(course.first_puzzle_rating().rating());
        change != 0)
        page.entries.push_back(
            {"Puzzle rating", rating_text(journal.puzzle_rating()) + change_text(change)});
    if (const std::string now = due_text(premises, journal.now()); !now.empty())
        page.entries.push_back({"Still due", now});
    const std::string tomorrow = due_text(premises, journal.now() + std::chrono::days{1});
    page.entries.push_back({"Tomorrow", tomorrow.empty() ? "nothing is due, so all will be new"
                                                         : tomorrow + ", and then new ones"});
    return page;
}

std::string advice_for(const training::Wish& wish) {
    if (!wish.theme.empty() || (wish.side && wish.kind != Kind::opening))
        return "There is no exercise for " +
               in_quotes(wish.theme.empty() ? adjective_of(*wish.side) : wish.theme) + ".";
    if (wish.kind == Kind::mistake)
        return "There is no mistake to practise yet. They come from the reviews of your games: "
               "type review after one, or let Insights review your latest.";
    return "There is no repertoire to practise yet. Type train in a study, or give a PGN file: "
           "heatmate train openings --file FILE --side white";
}

} // namespace heatmate::app
