#include "ui/view/wording.hpp"

#include "core/game_result.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

namespace heatmate::ui {

std::string line_for(const Moved& moved) {
    return name_of(moved.mover) + " plays " + moved.san +
           (moved.score ? " (" + score_text(*moved.score) + ")" : "");
}

std::string line_for(const Refused& refused) {
    constexpr EnumArray<Refusal::Kind, std::string_view, 3> openings{
        "Not understood: ", "Illegal move: ", "Ambiguous move: "};
    return std::string(openings[refused.refusal.kind]) + printable(refused.refusal.reason);
}

std::string line_for(const Ended& ended) {
    return "Result: " + to_string(result_for(ended.outcome.winner)) + " (" +
           name_of(ended.outcome.reason) + ")";
}

std::string line_for(const Answer& answer) {
    constexpr EnumArray<Answer::Kind, std::string_view, 4> openings{
        "FEN: ", "Moves: ", "Candidates: ", "Hint: "};
    return std::string(openings[answer.kind]) + answer.text;
}

std::vector<std::string> laid_out(const std::vector<std::string>& lines, std::size_t width) {
    std::size_t term_width = 0;
    for (const std::string& line : lines)
        if (const std::size_t tab = line.find('\t'); tab != std::string::npos)
            term_width = std::max(term_width, display_width(line.substr(0, tab)) + 2);

    std::vector<std::string> result;
    for (const std::string& line : lines) {
        const std::size_t tab = line.find('\t');
        std::string margin =
            "  " +
            (tab == std::string::npos ? "" : padded(printable(line.substr(0, tab)), term_width));
        const std::size_t margin_width = display_width(margin);
        if (line.empty())
            result.emplace_back();
        else
            for (const std::string& part : wrapped(printable(line.substr(tab + 1)),
                                                   width - std::min(margin_width, width / 2)))
                result.push_back(std::exchange(margin, std::string(margin_width, ' ')) + part);
    }
    return result;
}

std::vector<std::string> choice_lines(const Question& question) {
    std::size_t key_width = 0;
    for (const Choice& choice : question.choices)
        key_width = std::max(key_width, choice.key.size());
    std::vector<std::string> lines;
    for (const Choice& choice : question.choices)
        lines.push_back(right_aligned(choice.key, key_width) + "  " + choice.label);
    return lines;
}

std::string captures_text(const SeatCard& seat) {
    std::string text;
    for (const PieceKind kind : seat.captured)
        text += letter_of(kind);
    return std::string(trim(text + (seat.lead > 0 ? " +" + std::to_string(seat.lead) : "")));
}

std::string score_text(Score for_white) {
    return to_string(for_white) + ", " + verdict_on(for_white);
}

std::string candidate_text(const HeatmapView::Candidate& candidate) {
    std::vector<std::string> terms;
    for (const MoveTerm term : all_move_terms)
        if (candidate.terms[term] != 0)
            terms.push_back(name_of(term) + " " + std::to_string(candidate.terms[term]));
    return candidate.san + " " + std::to_string(total_of(candidate.terms)) +
           (terms.empty() ? "" : ": ") + join(terms, ", ");
}

std::string thoughts_text(const Board& board, const engine::Report& report) {
    constexpr std::size_t plies_shown = 6;
    const engine::Variation& line = report.lines.front();
    return "depth " + std::to_string(report.depth) + ", " +
           to_string(line.score.seen_by(board.side_to_move())) + ": " +
           numbered_line(board,
                         std::span(line.moves).first(std::min(plies_shown, line.moves.size())));
}

} // namespace heatmate::ui
