#include "coach/annotation.hpp"

#include "core/text.hpp"
#include "notation/pgn/notes.hpp"
#include "rules/game.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

namespace heatmate::coach {

namespace {

constexpr EnumArray<Judgement, Mark, 4> judging_marks{Mark::good, Mark::inaccuracy, Mark::mistake,
                                                      Mark::blunder};

/// Those of "[%theme fork,pin]" or "[%eval 0.31,20]".
std::vector<std::string> arguments_of(const PgnMove& move, const std::string& name) {
    const std::string start = "[%" + name + " ";
    for (const std::string& command : commands_in(join(move.comments, " ")))
        if (command.starts_with(start))
            return split(trim(command.substr(start.size(), command.size() - start.size() - 1)),
                         ',');
    return {};
}

std::optional<Score> evaluation_of(const PgnMove& move) {
    constexpr int longest_mate = 100;
    constexpr double greatest_lead = 99;
    const std::vector<std::string> arguments = arguments_of(move, "eval");
    const std::string text = arguments.empty() ? "" : arguments.front();
    if (!text.starts_with('#')) {
        const auto pawns = parse_decimal(text);
        return pawns ? std::optional(Score::of_centipawns(static_cast<int>(
                           std::lround(100 * std::clamp(*pawns, -greatest_lead, greatest_lead)))))
                     : std::nullopt;
    }
    const auto moves = parse_in_range(text.substr(1), -longest_mate, longest_mate);
    if (!moves || *moves == 0)
        return std::nullopt;
    return *moves > 0 ? Score::mating_in(*moves) : Score::mated_in(-*moves);
}

std::vector<Theme> themes_of(const PgnMove& move, const std::string& name) {
    std::vector<Theme> themes;
    for (const std::string& code : arguments_of(move, name))
        if (const auto theme = parse_theme(code))
            themes.push_back(*theme);
    return themes;
}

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
    const bool is_marked =
        verdict.judgement != Judgement::sound && add_mark(move, judging_marks[verdict.judgement]);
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

std::vector<Score> evaluations_in(const PgnGame& record) {
    std::vector<Score> scores;
    for (const PgnMove& move : record.main_line.moves) {
        std::optional<Score> score = evaluation_of(move);
        if (&move == &record.main_line.moves.back()) {
            const Board end = board_at_end({record.start, record.moves()});
            if (const auto outcome = outcome_on(end); outcome && (outcome->winner || !score))
                score = outcome->winner ? Score::mated_in(0).seen_by(end.side_to_move()) : Score();
        }
        if (!score)
            return {};
        scores.push_back(*score);
    }
    return scores;
}

Annotation annotation_of(const PgnMove& move) {
    Annotation annotation{.allowed = themes_of(move, "theme"), .missed = themes_of(move, "missed")};
    for (const Judgement judgement :
         {Judgement::inaccuracy, Judgement::mistake, Judgement::blunder})
        if (std::ranges::count(move.marks, judging_marks[judgement]) > 0)
            annotation.judgement = judgement;
    return annotation;
}

} // namespace heatmate::coach
