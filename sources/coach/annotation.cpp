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

/// What a game's `[%eval]` commands are counted in, if they are whole numbers. ChessBase writes
/// centipawns and a depth, "23,24"; others write pawns, "0.23" or "0.23,24".
class EvaluationUnits {
public:
    explicit EvaluationUnits(const PgnLine& line) {
        constexpr std::int64_t implausible_pawns = 20;
        for (const PgnMove& move : line.moves) {
            const std::vector<std::string> arguments = arguments_of(move, "eval");
            if (arguments.empty())
                continue;
            Form& form = arguments.size() > 1 ? with_depth_ : bare_;
            form.has_point |= arguments.front().find('.') != std::string::npos;
            form.is_like_centipawns |=
                arguments.size() > 1 ||
                std::abs(parse_integer(arguments.front()).value_or(0)) >= implausible_pawns;
        }
    }

    bool are_centipawns(const std::vector<std::string>& arguments) const {
        const Form& form = arguments.size() > 1 ? with_depth_ : bare_;
        return form.is_like_centipawns && !form.has_point;
    }

private:
    struct Form {
        bool has_point = false;
        bool is_like_centipawns = false;
    };

    Form with_depth_;
    Form bare_;
};

std::optional<Score> evaluation_of(const PgnMove& move, const EvaluationUnits& units) {
    constexpr int longest_mate = 100;
    constexpr double greatest_lead = 9900;
    // ChessBase counts a mate down from this by the half-move.
    constexpr double chessbase_mate = 32'767;
    const std::vector<std::string> arguments = arguments_of(move, "eval");
    const std::string text = arguments.empty() ? "" : arguments.front();
    if (const auto number = parse_decimal(text)) {
        const double lead = units.are_centipawns(arguments) ? *number : 100 * *number;
        const double plies_to_mate = chessbase_mate - std::abs(*number);
        if (!units.are_centipawns(arguments) || plies_to_mate < 0 ||
            plies_to_mate > 2 * longest_mate)
            return Score::of_centipawns(
                static_cast<int>(std::lround(std::clamp(lead, -greatest_lead, greatest_lead))));
        const Score mate = Score::mating_in(std::max(static_cast<int>(plies_to_mate + 1) / 2, 1));
        return lead > 0 ? mate : -mate;
    }
    if (!text.starts_with('#'))
        return std::nullopt;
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

/// What an engine's comment on a move says, as the coach or Lichess words it.
struct WrittenVerdict {
    std::optional<Mark> mark{};
    /// In SAN; empty for praise.
    std::string better_move{};
    bool is_the_coachs = true;
};

/// None for any other comment, also for a verdict to which a person has added words.
std::optional<WrittenVerdict> verdict_in(const std::string& comment) {
    std::string text = without_commands(comment);
    if (text.starts_with("Well found: ") && text.ends_with(" go wrong here."))
        return WrittenVerdict{Mark::good};
    // Lichess may begin with the scores, in brackets.
    if (text.starts_with('(') && text.find(") ") != std::string::npos)
        text.erase(0, text.find(") ") + 2);
    WrittenVerdict verdict{.is_the_coachs = !text.ends_with(" was best.")};
    const std::size_t end = text.rfind(verdict.is_the_coachs ? " was better." : " was best.");
    if (end == std::string::npos || end == 0)
        return std::nullopt;
    const std::size_t start = text.rfind(' ', end - 1) + 1;
    verdict.better_move = text.substr(start, end - start);
    for (const Judgement judgement :
         {Judgement::inaccuracy, Judgement::mistake, Judgement::blunder})
        if (text.starts_with(capitalized(name_of(judgement)) + ". "))
            verdict.mark = judging_marks[judgement];
    const std::string remark = text.substr(text.find('.', end) + 1);
    const bool has_own_end = remark.empty() || remark.ends_with(" likely to find that.") ||
                             remark.ends_with(" go wrong here too.") ||
                             remark.ends_with(" find a good move here.");
    const bool has_own_start = verdict.mark || comment.find("[%theme ") != std::string::npos ||
                               comment.find("[%missed ") != std::string::npos ||
                               text.starts_with("Checkmate is now unavoidable. ") ||
                               text.starts_with("Lost forced checkmate sequence. ") ||
                               text.starts_with("It allows mate ") ||
                               text.starts_with("It misses mate ");
    return has_own_start && has_own_end ? std::optional(verdict) : std::nullopt;
}

enum class Verdicts : std::uint8_t { the_coachs, all };

/// Removes such comments with their marks, and returns the better moves that they named.
std::vector<std::string> remove_verdicts(PgnMove& move, Verdicts which) {
    std::vector<std::string> better_moves;
    for (std::string& comment : move.comments) {
        const auto verdict = verdict_in(comment);
        if (!verdict || (which == Verdicts::the_coachs && !verdict->is_the_coachs))
            continue;
        std::erase(move.marks, verdict->mark);
        better_moves.push_back(verdict->better_move);
        comment = without_commands(without_commands(join(commands_in(comment), " "), "[%theme "),
                                   "[%missed ");
    }
    std::erase(move.comments, "");
    return better_moves;
}

bool is_bare(const PgnLine& line) {
    return line.comments_before.empty() && line.comments_after.empty() &&
           std::ranges::all_of(line.moves, [](const PgnMove& move) {
               return move.marks.empty() && move.comments.empty() && move.variations.empty();
           });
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
        remove_verdicts(move, Verdicts::the_coachs);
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

bool remove_review(PgnMove& move) {
    const std::vector<std::string> before = move.comments;
    const std::vector<std::string> better_moves = remove_verdicts(move, Verdicts::all);
    std::erase_if(move.variations, [&](const PgnLine& line) {
        return is_bare(line) && std::ranges::count(better_moves, line.moves.front().san) > 0;
    });
    for (std::string& comment : move.comments)
        for (const std::string_view command : {"[%eval ", "[%theme ", "[%missed "})
            comment = without_commands(comment, command);
    std::erase(move.comments, "");
    return move.comments != before;
}

std::vector<Score> evaluations_in(const PgnGame& record) {
    const EvaluationUnits units(record.main_line);
    std::vector<Score> scores;
    for (const PgnMove& move : record.main_line.moves) {
        std::optional<Score> score = evaluation_of(move, units);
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
