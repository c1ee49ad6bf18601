#include "coach/annotation.hpp"

#include "core/text.hpp"
#include "notation/pgn/notes.hpp"
#include "notation/san.hpp"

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

void add_verdict(PgnMove& move, const Board& board, const Verdict& verdict) {
    const bool is_sound = verdict.judgement == Judgement::sound;
    // A move takes one such mark, and the annotator's own comes first.
    if (!is_sound && std::ranges::none_of(move.marks, judges_move))
        move.marks.push_back(verdict.judgement == Judgement::blunder   ? Mark::blunder
                             : verdict.judgement == Judgement::mistake ? Mark::mistake
                                                                       : Mark::inaccuracy);
    const PgnLine better = pgn_line_of(board, shown_part(verdict.best));
    const std::string comment = (is_sound ? "" : capitalized(name_of(verdict.judgement)) + ". ") +
                                (verdict.reason ? "It " + verdict.reason->text + ". " : "") +
                                better.moves.front().san + " was better.";
    if (std::ranges::count(move.comments, comment) == 0)
        move.comments.push_back(comment);
    if (std::ranges::count(move.variations, better) == 0)
        move.variations.push_back(better);
}

} // namespace

PgnGame annotated(PgnGame record, const Review& review) {
    Board board = *Board::from_setup(record.start);
    for (std::size_t ply = 0; ply < review.verdicts.size(); board.play(review.game.moves[ply++])) {
        PgnMove& move = record.main_line.moves[ply];
        add_evaluation(move, review.scores[ply + 1]);
        if (review.verdicts[ply].is_noteworthy())
            add_verdict(move, board, review.verdicts[ply]);
    }
    if (tag_value(record.tags, "Annotator").empty())
        set_tag(record.tags, "Annotator", "Heatmate");
    return record;
}

} // namespace heatmate::coach
