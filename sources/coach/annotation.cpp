#include "coach/annotation.hpp"

#include "core/text.hpp"
#include "notation/pgn/notes.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

namespace heatmate::coach {

namespace {

void add_evaluation(PgnMove& move, Score score) {
    const auto has_evaluation = [](const std::string& comment) {
        return comment.find("[%eval ") != std::string::npos;
    };
    const bool is_checkmate = score.is_mate() && score.moves_to_mate() == 0;
    if (!is_checkmate && std::ranges::none_of(move.comments, has_evaluation))
        move.comments.push_back(
            "[%eval " +
            (score.is_mate() ? to_string(score) : with_decimals(score.centipawns() / 100.0, 2)) +
            "]");
}

void add_comment(PgnMove& move, const std::string& comment) {
    if (std::ranges::count(move.comments, comment) == 0)
        move.comments.push_back(comment);
}

/// A move takes one such mark, and the annotator's own stays. Says whether the move has it now.
bool add_mark(PgnMove& move, Mark mark) {
    if (std::ranges::none_of(move.marks, judges_move))
        move.marks.push_back(mark);
    return std::ranges::count(move.marks, mark) > 0;
}

/// " [%theme fork,pin]".
std::string command_for(const std::string& name, const std::vector<Theme>& themes) {
    std::vector<std::string> codes(themes.size());
    std::ranges::transform(themes, codes.begin(), code_of);
    return codes.empty() ? "" : " [%" + name + " " + join(codes, ",") + "]";
}

void add_verdict(PgnMove& move, const Board& board, const Verdict& verdict,
                 const std::string& remark) {
    constexpr EnumArray<Judgement, Mark, 4> marks{Mark::good, Mark::inaccuracy, Mark::mistake,
                                                  Mark::blunder};
    const bool is_marked =
        verdict.judgement != Judgement::sound && add_mark(move, marks[verdict.judgement]);
    const PgnLine better = pgn_line_of(board, improvement_in(verdict));
    std::string comment = is_marked ? capitalized(name_of(verdict.judgement)) + ". " : "";
    if (verdict.reason)
        comment += consequence_of(board, verdict) + " ";
    comment += better.moves.front().san + " was better." + (remark.empty() ? "" : " " + remark);
    if (verdict.reason)
        comment += command_for("theme", verdict.reason->allowed) +
                   command_for("missed", verdict.reason->missed);
    add_comment(move, comment);
    const auto begins_alike = [&better](const PgnLine& line) {
        return !line.moves.empty() && line.moves.front().move == better.moves.front().move;
    };
    if (std::ranges::none_of(move.variations, begins_alike))
        move.variations.push_back(better);
}

} // namespace

PgnGame annotated(PgnGame record, const Review& review) {
    Board board = *Board::from_setup(record.start);
    for (std::size_t ply = 0; ply < review.verdicts.size(); board.play(review.game.moves[ply++])) {
        PgnMove& move = record.main_line.moves[ply];
        add_evaluation(move, review.scores[ply + 1]);
        if (review.verdicts[ply].is_noteworthy())
            add_verdict(move, board, review.verdicts[ply],
                        remark_on(review.verdicts[ply], review.company_at(ply)));
    }
    for (const std::size_t ply : review.finds()) {
        add_mark(record.main_line.moves[ply], Mark::good);
        add_comment(record.main_line.moves[ply],
                    remark_on(review.verdicts[ply], review.company_at(ply)));
    }
    if (tag_value(record.tags, "Annotator").empty())
        set_tag(record.tags, "Annotator", "Heatmate");
    return record;
}

} // namespace heatmate::coach
