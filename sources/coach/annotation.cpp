#include "coach/annotation.hpp"

#include "coach/wording/explanations.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "notation/pgn/comments.hpp"
#include "rules/game.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

namespace heatmate::coach {

namespace {

constexpr EnumArray<MoveClassification, Nag, 4> judging_marks{Nag::good, Nag::inaccuracy,
                                                              Nag::mistake, Nag::blunder};

/// The arguments of a PGN command, such as "[%eval 0.31,20]".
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
            EvalFormat& form = arguments.size() > 1 ? with_depth_ : bare_;
            form.has_point |= arguments.front().find('.') != std::string::npos;
            form.is_like_centipawns |=
                arguments.size() > 1 ||
                std::abs(parse_integer(arguments.front()).value_or(0)) >= implausible_pawns;
        }
    }

    bool are_centipawns(const std::vector<std::string>& arguments) const {
        const EvalFormat& form = arguments.size() > 1 ? with_depth_ : bare_;
        return form.is_like_centipawns && !form.has_point;
    }

private:
    struct EvalFormat {
        bool has_point = false;
        bool is_like_centipawns = false;
    };

    EvalFormat with_depth_;
    EvalFormat bare_;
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

/// The command that ends a comment of the coach. It has a checksum of the words, by which a comment
/// that a person has edited is told from one that is still the coach's alone.
std::string signature_for(const std::string& words) {
    return "[%coach " + std::to_string(hash_of(join(split_words(words), " ")) % 100'000) + "]";
}

/// Whether the coach has explained a move in this comment, whatever a person has added since.
/// Version 1.0.0 did not sign its comments.
bool has_coachs_verdict(const std::string& comment) {
    if (comment.find("[%coach ") != std::string::npos)
        return true;
    return comment.find(" was better.") != std::string::npos &&
           (comment.find("[%theme ") != std::string::npos ||
            comment.find("[%missed ") != std::string::npos || comment.starts_with("Inaccuracy. ") ||
            comment.starts_with("Mistake. ") || comment.starts_with("Blunder. "));
}

bool is_praise(std::string_view words) {
    return words.starts_with("Well found: ") && words.ends_with(" go wrong here.");
}

/// Whether a comment's words begin and end as a verdict of Lichess, or of version 1.0.0, does.
bool is_verdict(std::string_view words) {
    // Lichess may begin with the scores, in brackets.
    if (words.starts_with('(') && words.find(") ") != std::string_view::npos)
        words.remove_prefix(words.find(") ") + 2);
    constexpr std::array starts{"Inaccuracy. ",
                                "Mistake. ",
                                "Blunder. ",
                                "It allows ",
                                "It misses ",
                                "Checkmate is now unavoidable. ",
                                "Lost forced checkmate sequence. "};
    constexpr std::array ends{" was better.", " was best.", " likely to find that.",
                              " go wrong here too.", " find a good move here."};
    return std::ranges::any_of(starts,
                               [&](const char* start) { return words.starts_with(start); }) &&
           std::ranges::any_of(ends, [&](const char* end) { return words.ends_with(end); });
}

void add_comment(PgnMove& move, const std::string& comment) {
    if (std::ranges::count(move.comments, comment) == 0)
        move.comments.push_back(comment);
}

/// Adds a NAG that judges the move, unless the annotator gave one. Returns whether the move now has
/// `mark`.
bool add_mark(PgnMove& move, Nag mark) {
    if (std::ranges::none_of(move.marks, is_move_assessment))
        move.marks.push_back(mark);
    return std::ranges::count(move.marks, mark) > 0;
}

/// Formats themes as a PGN command: " [%theme fork,pin]".
std::string command_for(const std::string& name, const std::vector<Theme>& themes) {
    std::vector<std::string> codes(themes.size());
    std::ranges::transform(themes, codes.begin(), code_of);
    return codes.empty() ? "" : " [%" + name + " " + join(codes, ",") + "]";
}

void add_verdict(PgnMove& move, const Board& board, const MoveVerdict& verdict,
                 const std::string& remark) {
    const bool is_marked = verdict.judgement != MoveClassification::sound &&
                           add_mark(move, judging_marks[verdict.judgement]);
    const PgnLine better = pgn_line_of(board, improvement_in(verdict));
    std::string comment = is_marked ? capitalized(name_of(verdict.judgement)) + ". " : "";
    comment +=
        explanation_of_mistake(board, verdict).written() + (remark.empty() ? "" : " " + remark);
    comment += command_for("theme", verdict.reason->allowed) +
               command_for("missed", verdict.reason->missed) + " " +
               commands_for(arrows_for(verdict)) + " " + signature_for(comment);
    add_comment(move, comment);
    const auto begins_alike = [&better](const PgnLine& line) {
        return !line.moves.empty() && line.moves.front().move == better.moves.front().move;
    };
    if (std::ranges::none_of(move.variations, begins_alike))
        move.variations.push_back(better);
}

} // namespace

PgnGame annotated(PgnGame record, const GameReview& review) {
    Board board = *Board::from_setup(record.start);
    for (std::size_t ply = 0; ply < review.verdicts.size(); board.play(review.game.moves[ply++])) {
        PgnMove& move = record.main_line.moves[ply];

        add_evaluation(move, review.scores[ply + 1]);
        if (review.verdicts[ply].is_noteworthy() &&
            std::ranges::none_of(move.comments, has_coachs_verdict))
            add_verdict(move, board, review.verdicts[ply],
                        remark_on(review.verdicts[ply], review.peer_stats_at(ply)));
    }
    for (const std::size_t ply : review.hard_good_moves()) {
        add_mark(record.main_line.moves[ply], Nag::good);
        add_comment(record.main_line.moves[ply],
                    remark_on(review.verdicts[ply], review.peer_stats_at(ply)));
    }
    if (tag_value(record.tags, "Annotator").empty())
        set_tag(record.tags, "Annotator", "Heatmate");
    return record;
}

bool remove_review(PgnMove& move) {
    const std::vector<std::string> before = move.comments;
    for (std::string& comment : move.comments) {
        const std::string words = without_commands(comment);
        if (is_praise(words))
            std::erase(move.marks, Nag::good);
        if (comment.find("[%coach ") != std::string::npos)
            comment = comment.find(signature_for(words)) != std::string::npos
                          ? ""
                          : without_commands(comment, "[%coach ");
        else if (is_praise(words) || is_verdict(words))
            comment = join(commands_in(comment), " ");
        for (const std::string_view command : {"[%eval ", "[%theme ", "[%missed "})
            comment = without_commands(comment, command);
    }
    std::erase(move.comments, "");
    if (move.comments == before)
        return false;
    for (const Nag mark : {Nag::inaccuracy, Nag::mistake, Nag::blunder})
        std::erase(move.marks, mark);
    return true;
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

MoveClassification marked_judgement_of(const PgnMove& move) {
    for (const MoveClassification judgement :
         {MoveClassification::blunder, MoveClassification::mistake, MoveClassification::inaccuracy})
        if (std::ranges::count(move.marks, judging_marks[judgement]) > 0)
            return judgement;
    return MoveClassification::sound;
}

} // namespace heatmate::coach
