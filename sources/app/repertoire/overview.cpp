// The page about the user's own repertoire.

#include "app/repertoire/repertoire_page.hpp"
#include "app/shared/command.hpp"
#include "app/shared/opening_words.hpp"
#include "notation/move_text.hpp"
#include "rules/game.hpp"
#include "training/openings/departures.hpp"

namespace heatmate::app {

namespace {

using training::Departure;
using training::Repertoire;

/// How far the user is with the moves of a repertoire or a chapter.
struct MovesLearned {
    int total = 0;
    int known = 0;
    int due = 0;

    Text text() const {
        return std::to_string(known) + " of " + std::to_string(total) + " known" +
               (due > 0 ? ", " + std::to_string(due) + " due" : "");
    }
};

MovesLearned moves_learned(const Repertoire& repertoire, const training::TrainingLog& log,
                           std::optional<std::size_t> chapter) {
    MovesLearned moves;
    for (const Repertoire::RepertoirePosition& node : repertoire.nodes())
        if (const auto card = chapter.value_or(node.chapter) == node.chapter ? card_at(node, log)
                                                                             : std::nullopt) {
            ++moves.total;
            moves.known +=
                log.has_answered(*card) && log.histories().at(*card).memory.is_known() ? 1 : 0;
            moves.due += log.is_due(*card, log.now()) ? 1 : 0;
        }
    return moves;
}

/// The line to where a chapter's own matter begins: past the moves that it has no choice in, or
/// that an earlier chapter has.
std::optional<GameLine> beginning_of(const Repertoire& repertoire, std::size_t chapter) {
    const auto& nodes = repertoire.nodes();
    const auto is_own = [&](std::size_t node) { return nodes[node].chapter == chapter; };
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (!is_own(node) || !nodes[node].parent || !nodes[node].is_my_turn)
            continue;
        const std::size_t before = *nodes[node].parent;
        const auto own_replies = std::ranges::count_if(
            nodes[before].playable_edges(),
            [&](const Repertoire::RepertoireMove* edge) { return is_own(*edge->to); });
        return repertoire.line_to(own_replies > 1 ? before : node);
    }
    return std::nullopt;
}

Panel chapters_panel(RepertoirePage& page, training::Workshop& workshop) {
    const Repertoire& repertoire = workshop.repertoire();
    // A chapter may begin at any depth, so its coverage is that of its own first replies.
    constexpr int replies_counted = 3;
    Panel panel{"Chapters", {}, Panel::Place::left, Panel::Height::fills};
    std::filesystem::path file;
    for (std::size_t index = 0; index < repertoire.chapters().size(); ++index) {
        const auto& [start, title, place] = repertoire.chapters()[index];
        const GameLine line = beginning_of(repertoire, index).value_or(GameLine{start, {}});
        if (std::exchange(file, place.file) != place.file)
            panel.widgets.insert(
                panel.widgets.end(),
                {Prose{users_text(file.filename().string()), Tone::faint}, Menu{}});
        const double covered = coverage_of(repertoire, workshop.forecast(), line,
                                           {repertoire.replies_in(line) + replies_counted})
                                   .share;
        std::get<Menu>(panel.widgets.back())
            .entries.push_back(page.entry_for(
                line, title.empty() ? short_line_text(line) : users_text(title),
                percent_text(covered) + " covered, " +
                    moves_learned(repertoire, workshop.deck().training_log(), index).text()));
    }
    if (!panel.widgets.empty())
        panel.note = "covered: " + counted(replies_counted, "move") + " deep";
    else
        panel.widgets = {Prose{
            "None yet. The chapters of all files that you practise are listed here.", Tone::faint}};
    return panel;
}

Panel summary_panel(training::Workshop& workshop, int games) {
    const Repertoire& repertoire = workshop.repertoire();
    const MovesLearned moves =
        moves_learned(repertoire, workshop.deck().training_log(), std::nullopt);
    Menu menu;
    if (moves.total > 0)
        menu.entries.push_back({"", "Learn it", intent::RunCommand{"learn"}, moves.text()});
    if (!workshop.coverage().gaps.empty())
        menu.entries.push_back({"",
                                moves.total > 0 ? "Close the next gap" : "Begin it move by move",
                                intent::RunCommand{"gap"}});
    if (games > 0)
        menu.entries.insert(moves.total > 0 ? menu.entries.end() : menu.entries.begin(),
                            {"", moves.total > 0 ? "Add what I play" : "Build it from my games",
                             intent::RunCommand{"build"}});
    menu.entries.push_back({"", "Add a PGN file", intent::RunCommand{"add"}});
    menu.entries.push_back({"", "Prepare for an opponent", intent::RunCommand{"prepare"}});
    menu.entries.front().state = Button::State::suggested;
    const std::string summary =
        moves.total == 0
            ? "You have no repertoire for " + name_of(repertoire.side()) + " yet."
            : "Against players rated " + std::to_string(points_of(workshop.forecast().rating())) +
                  " it covers " + coverage_text(workshop.coverage()) + ".";
    return {"My repertoire",
            {side_buttons(repertoire.side()), Prose{summary}, std::move(menu)},
            Panel::Place::left};
}

void add_departures(RepertoirePage& page, const Repertoire& repertoire,
                    const training::GamesAgainstRepertoire& games) {
    constexpr std::size_t most_of_a_cause = 3;
    for (const Departure::Cause cause : {Departure::Cause::me, Departure::Cause::opponent}) {
        Menu menu;
        for (const Departure& departure : games.departures) {
            // Where a line ends with the user's move, it was the opponent who went on.
            const bool is_mine = departure.cause == Departure::Cause::me;
            if (is_mine != (cause == Departure::Cause::me) ||
                repertoire.nodes()[departure.node].is_my_turn != is_mine ||
                menu.entries.size() == most_of_a_cause)
                continue;
            GameLine line = departure.before;
            line.moves.push_back(departure.move);
            const Text count = counted(departure.games, "game");
            const PgnMove* given =
                is_mine ? &repertoire.nodes()[departure.node].playable_edges().front()->move
                        : nullptr;
            menu.entries.push_back(
                page.entry_for(is_mine ? departure.before : line, short_line_text(line),
                               is_mine ? count + "; it has " + move_text(given->san) : count));
        }
        page.add_list(cause == Departure::Cause::me ? "You left it with"
                                                    : "Your opponents left it with",
                      std::move(menu));
    }
}

void add_games(RepertoirePage& page, const Repertoire& repertoire,
               const training::GamesAgainstRepertoire& games, int forgotten) {
    const auto times = [&](Departure::Cause cause) { return std::to_string(games.count(cause)); };
    std::string summary = "Of your latest " + counted(games.games, "game") + " as " +
                          name_of(repertoire.side()) + ", you left it in " +
                          times(Departure::Cause::me) + ", your opponent in " +
                          times(Departure::Cause::opponent) + ", and its line ended in " +
                          times(Departure::Cause::line_ended) + ".";
    if (forgotten > 0)
        summary += " " + counted(forgotten, "move") + " that you forgot " +
                   (forgotten == 1 ? "is" : "are") + " now due.";
    page.panels.back().widgets.insert(page.panels.back().widgets.end(), {Prose{summary}, Prose{}});
    add_departures(page, repertoire, games);
}

} // namespace

RepertoirePage overview_of(training::Workshop& workshop) {
    constexpr std::size_t most_rare_lines = 4;
    const Repertoire& repertoire = workshop.repertoire();
    const training::GamesAgainstRepertoire games =
        compare_games(repertoire, workshop.library(), workshop.config().my_names);
    const Expected<int> forgotten =
        fail_forgotten_moves(repertoire, games, workshop.deck().training_log());
    if (!forgotten)
        workshop.deck().warn(forgotten.error());
    RepertoirePage page{{summary_panel(workshop, games.games),
                         {},
                         {"To work on", {}, Panel::Place::right, Panel::Height::fills}}};
    page.add_gaps(workshop.coverage());
    if (games.games > 0 && !repertoire.nodes().empty())
        add_games(page, repertoire, games, forgotten ? *forgotten : 0);
    Menu rare;
    for (const auto& [line, chance] : workshop.coverage().rare_lines)
        if (rare.entries.size() < most_rare_lines)
            rare.entries.push_back(
                page.entry_for(line, short_line_text(line), training::frequency_text(chance)));
    page.add_list("Lines that you will hardly ever meet", std::move(rare));
    page.panels[1] = chapters_panel(page, workshop);
    page.moves_to_judge = own_moves_in(repertoire, workshop.coverage().chances);
    return page;
}

} // namespace heatmate::app
