// How the analysis board words a repertoire's outlook.

#include "app/shared/command.hpp"
#include "app/shared/opening_words.hpp"
#include "app/study/repertoire_panel.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"

namespace heatmate::app {

namespace {

/// A share that is too small to weigh in a choice.
constexpr double negligible_share = 0.05;

TableRow candidate_row(const Board& board, const training::CandidateAnswer& candidate) {
    const Text move = move_text(board, candidate.move);
    TableRow row{{{move.written(), Tone::strong}, {to_string(candidate.score)}, {}, {}, {}, {}},
                 move.spoken() + ": " + score_in_words(candidate.score) + ".",
                 intent::PlayMove{candidate.move}};
    if (const auto& played = candidate.played) {
        const std::string score = std::to_string(played->score_for(board.side_to_move())) + "%";
        row.cells[2].text = std::to_string(played->total());
        row.cells[5].text = score;
        row.spoken +=
            " You played it in " + counted(played->total(), "game") + ", and scored " + score + ".";
    }
    if (candidate.error_chance >= negligible_share) {
        const Text error = move_text(board_after(board, candidate.move), *candidate.usual_error);
        row.cells[3].text = percent_text(candidate.error_chance) + " " + error.written();
        row.spoken += " " + percent_text(candidate.error_chance) +
                      " go wrong against it, mostly with " + error.spoken() + ".";
    }
    if (candidate.transposing_chance >= negligible_share) {
        row.cells[4] = {percent_text(candidate.transposing_chance), Tone::good};
        row.spoken += " " + percent_text(candidate.transposing_chance) +
                      " of the replies lead to your lines.";
    }
    return row;
}

Table candidates_table(const Board& board,
                       const std::vector<training::CandidateAnswer>& candidates) {
    constexpr auto right = TableColumn::Alignment::right;
    return {
        {{"Move", 5, 7},
         {"Score", 5, 6, right},
         {"Yours", 5, 5, right},
         {"They err", 8, 10},
         {"Known", 5, 5, right},
         {"Your score", 10, 10, right}},
        candidates.size(),
        [board, candidates](std::size_t index) { return candidate_row(board, candidates[index]); }};
}

Menu replies_menu(const Board& board, const std::vector<RepertoireOutlook::Reply>& replies) {
    Menu menu;
    for (const auto& [move, chance, answer] : replies)
        menu.entries.push_back({"", move_text(board, move) + Text(" ", ", ") + percent_text(chance),
                                intent::PlayMove{move},
                                answer.empty() ? "a gap" : "you play " + move_text(answer)});
    return menu;
}

Text heading_of(const RepertoireOutlook& outlook, const Board& board) {
    if (outlook.my_move)
        return "Your move here is " + move_text(board, *outlook.my_move) + ".";
    if (outlook.line.moves.empty())
        return "Choose your first move.";
    Board before = board;
    before.undo();
    const Text line(numbered_line(before, std::span(outlook.line.moves).last(1)),
                    short_line_text(outlook.line).spoken());
    return outlook.gap ? line + " comes up in " + training::frequency_text(outlook.gap->second) +
                             ". Choose an answer."
                       : "You have no answer here yet. Choose one.";
}

} // namespace

std::vector<Widget> widgets_of(const RepertoireOutlook& outlook, Color side) {
    const Board board = board_at_end(outlook.line);
    std::vector<Widget> widgets;
    if (board.side_to_move() == side && has_legal_move(board))
        widgets.emplace_back(Prose{heading_of(outlook, board), Tone::strong});
    if (!outlook.fault.empty())
        widgets.emplace_back(Prose{outlook.fault, Tone::mistake});
    if (!outlook.replies.empty())
        widgets.insert(widgets.end(), {Prose{"The replies to expect", Tone::faint},
                                       replies_menu(board, outlook.replies)});
    if (!outlook.candidates.empty())
        widgets.insert(
            widgets.end(),
            {candidates_table(board, outlook.candidates),
             Prose{{"Yours: games in which you played it. They err: how many go wrong, and with "
                    "what. Known: replies that lead to your lines.",
                    "Type a move to add it."},
                   Tone::faint}});
    else if (outlook.my_move)
        widgets.emplace_back(ButtonRow{"", {button_for("Other moves", "ideas")}});
    return widgets;
}

} // namespace heatmate::app
