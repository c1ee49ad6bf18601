// The page about an opponent.

#include "app/repertoire/repertoire_page.hpp"
#include "app/shared/command.hpp"
#include "app/shared/opening_words.hpp"
#include "core/unicode.hpp"
#include "rules/game.hpp"

namespace heatmate::app {

namespace {

using training::OpeningMove;

/// The ends of the main lines: those of a list's first `count` moves that none of the others
/// follows.
std::vector<OpeningMove> main_lines_among(std::span<const OpeningMove> moves, std::size_t count) {
    moves = moves.first(std::min(moves.size(), count));
    std::vector<OpeningMove> ends;
    std::ranges::copy_if(moves, std::back_inserter(ends), [&](const OpeningMove& move) {
        const MoveList line = line_with(move).moves;
        return std::ranges::none_of(moves, [&](const OpeningMove& later) {
            return std::ranges::mismatch(line, later.before.moves).in1 == line.end();
        });
    });
    return ends;
}

Panel opponent_panel(training::Workshop& workshop, const library::Query& games) {
    const Color side = workshop.repertoire().side();
    const library::PlayerProfile& opponent = *workshop.opponent();
    const library::FoundGames found = workshop.library().find(games, 0, 1);
    std::string summary = "The library has no game of theirs as " + name_of(opposite(side)) + ".";
    if (found.count > 0) {
        const std::string date = to_string(found.games.front().row.date);
        summary = counted(static_cast<std::int64_t>(found.count), "game") + " as " +
                  name_of(opposite(side)) + (date.empty() ? "" : ", up to " + date) + ".";
    }
    Menu menu{{{"",
                "Explore their games",
                intent::RunCommand{"explore"},
                {},
                {},
                Button::State::suggested},
               {"", "Play a bot like them", intent::RunCommand{"spar"}},
               {"", "Review all their games", intent::RunCommand{"insights"}}}};
    if (!workshop.coverage().gaps.empty())
        menu.entries.insert(menu.entries.begin() + 1,
                            {"", "Close the next gap", intent::RunCommand{"gap"}});
    return {.title = shortened(opponent.name, 24),
            .widgets = {side_buttons(side), Prose{summary}, std::move(menu)},
            .place = Panel::Place::left,
            .note = opponent.rating ? "rated " + std::to_string(points_of(*opponent.rating)) : ""};
}

Panel openings_panel(RepertoirePage& page, training::Workshop& workshop,
                     const library::Query& games) {
    constexpr std::size_t moves_looked_at = 12;
    Menu menu;
    for (const OpeningMove& move : main_lines_among(page.moves_to_judge, moves_looked_at)) {
        const Board board = board_at_end(move.before);
        const std::vector<library::ExplorerMove> played = workshop.library().explore(board, games);
        const int score = std::ranges::find(played, move.move, &library::ExplorerMove::move)
                              ->score_for(board.side_to_move());
        const std::string date = to_string(workshop.library().last_played(board, move.move, games));
        menu.entries.push_back(page.entry_for(
            line_with(move), short_line_text(line_with(move)),
            Text(counted(move.games, "game") + ", ") + Text("", "scoring ") +
                std::to_string(score) + "%" + (date.empty() ? "" : ", to " + date.substr(0, 7)),
            RepertoirePage::Opens::in_explorer));
    }
    return {"What they play",
            {menu.entries.empty() ? Widget(Prose{"They have repeated no opening.", Tone::faint})
                                  : std::move(menu)},
            Panel::Place::left,
            Panel::Height::fills};
}

void add_meeting_points(RepertoirePage& page, const training::Workshop& workshop) {
    constexpr std::size_t moves_looked_at = 8;
    const training::Repertoire& repertoire = workshop.repertoire();
    const std::vector<double>& chances = workshop.coverage().chances;
    Menu menu;
    for (const OpeningMove& move :
         main_lines_among(own_moves_in(repertoire, chances), moves_looked_at))
        if (const double chance = chances[*repertoire.find(key_of(board_at_end(move.before)))];
            chance >= training::rare_chance)
            menu.entries.push_back(page.entry_for(line_with(move), short_line_text(line_with(move)),
                                                  training::frequency_text(chance)));
    page.add_list("Your lines that they play into", std::move(menu));
}

} // namespace

RepertoirePage preparation_of(training::Workshop& workshop) {
    const Color theirs = opposite(workshop.repertoire().side());
    const library::Query games = latest_of(workshop.library(), workshop.opponent()->games(theirs),
                                           library::games_that_show_openings);
    const std::string summary =
        workshop.repertoire().nodes().empty()
            ? "You have no repertoire for " + name_of(opposite(theirs)) + " yet."
            : "Against them it covers " + coverage_text(workshop.coverage()) + ".";
    RepertoirePage page{.panels = {opponent_panel(workshop, games),
                                   {},
                                   {"Against your repertoire",
                                    {Prose{summary}, Prose{}},
                                    Panel::Place::right,
                                    Panel::Height::fills}},
                        .opponent = workshop.opponent()->name,
                        .moves_to_judge =
                            training::repeated_moves(workshop.library(), games, theirs)};
    page.panels[1] = openings_panel(page, workshop, games);
    page.add_gaps(workshop.coverage());
    add_meeting_points(page, workshop);
    return page;
}

} // namespace heatmate::app
