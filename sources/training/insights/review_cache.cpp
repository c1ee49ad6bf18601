#include "training/insights/review_cache.hpp"

#include "bots/tablebase_folders.hpp"
#include "core/fen.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "library/index/identity.hpp"
#include "notation/san.hpp"
#include "platform/atomic_file.hpp"
#include "rules/game.hpp"
#include "storage/user_file.hpp"
#include "training/cards/problem.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace heatmate::training {
namespace {

// An entry has a checksum, a `ReviewHeading`, White's score in the first position, and then a line
// for each move.

enum CacheColumn : std::uint8_t {
    score_after,
    was_judged,
    best_score,
    best_line,
    reply_score,
    reply_line,
    good_moves,
    bad_moves,
    what_ifs
};

std::string cell_for(Score score) {
    return std::to_string(score.centipawns());
}

std::string cell_for(const coach::WhatIf::Answers& answers) {
    std::vector<std::string> parts;
    for (const auto& [question, line] : answers)
        parts.push_back(std::to_string(question) + ":" + cell_for(line.score) + ":" +
                        to_uci(line.moves));
    return join(parts, ",");
}

std::string line_for(const coach::MoveVerdict& verdict, Score after) {
    return join({cell_for(after), verdict.drop > 0 || verdict.is_noteworthy() ? "judged" : "",
                 cell_for(verdict.best.score), to_uci(verdict.best.moves),
                 cell_for(verdict.reply.score), to_uci(verdict.reply.moves),
                 to_uci(verdict.good_moves), to_uci(verdict.bad_moves), cell_for(verdict.what_ifs)},
                ";");
}

Score score_in(const std::string& cell) {
    return Score::of_centipawns(static_cast<int>(parse_integer(cell).value()));
}

coach::WhatIf::Answers answers_in(const std::string& cell) {
    coach::WhatIf::Answers answers;
    for (const std::string& part : split(cell, ','))
        if (const std::vector<std::string> fields = split(part, ':'); fields.size() == 3)
            answers[std::stoull(fields[0])] = {score_in(fields[1]), *parse_uci_moves(fields[2])};
    return answers;
}

coach::MoveVerdict verdict_in(const std::vector<std::string>& cells, const Board& board,
                              Move move) {
    const auto moves_in = [&cells](CacheColumn cell) { return *parse_uci_moves(cells.at(cell)); };
    const engine::Variation best{score_in(cells.at(best_score)), moves_in(best_line)};
    const engine::Variation reply{score_in(cells.at(reply_score)), moves_in(reply_line)};
    const coach::WhatIf::Answers answers = answers_in(cells.at(what_ifs));
    coach::MoveVerdict verdict =
        cells.at(was_judged).empty()
            ? coach::MoveVerdict{move, best, reply}
            : coach::judge(board, move, best, reply, coach::WhatIf(answers));
    verdict.what_ifs = answers;
    verdict.good_moves = moves_in(good_moves);
    verdict.bad_moves = moves_in(bad_moves);
    return verdict;
}

/// What a list of games needs of a cached review.
struct ReviewHeading {
    std::uint64_t main_line_hash = 0;
    /// Whether the whole game was reviewed, and with what effort. The greater is the better review.
    std::pair<bool, std::uint64_t> thoroughness{};
    ByColor<std::optional<double>> accuracy{};
};

std::uint64_t main_line_hash_of(const GameLine& game) {
    PgnGame record{.start = game.start};
    Board board = *Board::from_setup(game.start);
    for (const Move move : game.moves)
        record.main_line.moves.push_back({move, play_as_san(board, move)});
    return library::main_line_hash_of(record);
}

std::string summary_line_for(const coach::GameReview& review, std::optional<Color> judged_side,
                             coach::NodeBudget effort) {
    std::vector<std::string> words{std::to_string(main_line_hash_of(review.game)),
                                   judged_side ? "0" : "1",
                                   std::to_string(static_cast<std::uint64_t>(effort))};
    for (const Color side : both_colors)
        words.push_back(review.accuracy[side] && judged_side.value_or(side) == side
                            ? with_decimals(*review.accuracy[side], 9)
                            : "-");
    return join(words, " ");
}

ReviewHeading summary_in(const std::string& line) {
    ReviewHeading summary;
    std::istringstream words(line);
    words >> summary.main_line_hash >> summary.thoroughness.first >> summary.thoroughness.second;
    for (const Color side : both_colors)
        if (std::string word; words >> word)
            summary.accuracy[side] = parse_decimal(word);
    return summary;
}

/// The checksum includes the version and the entry's file name, so that neither an older release's
/// entry nor another game's passes.
std::string checksum_of(const std::filesystem::path& path, std::string_view text) {
    return std::to_string(
        hash_of(text, hash_of(path.filename().string(), hash_of(review_version))));
}

/// The text of an entry after its checksum; empty if the entry is missing or corrupt.
std::string checked_entry(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string checksum;
    std::string text;
    std::getline(std::getline(file, checksum), text, '\0');
    return checksum == checksum_of(path, text) ? text : "";
}

} // namespace

std::uint64_t review_conditions() {
    const auto tablebases = tablebases_in_use();
    return hash_of(review_version, tablebases ? tablebases->fingerprint() : 0);
}

std::optional<coach::GameReview> ReviewCache::find(const GameLine& game,
                                                   const coach::MovesToReview& focus) const {
    const std::string text = checked_entry(path_for(game, focus));
    if (text.empty())
        return std::nullopt;
    const std::vector<std::string> lines = split(text.substr(text.find('\n') + 1), '\n');
    coach::GameReview review{.game = game, .scores = {score_in(lines.front())}};
    Board board = *Board::from_setup(game.start);
    for (const Move move : game.moves) {
        const std::vector<std::string> cells = split(lines.at(review.scores.size()), ';');
        review.scores.push_back(score_in(cells.at(score_after)));
        review.verdicts.push_back(verdict_in(cells, board, move));
        board.play(move);
    }
    review.derive_opening_and_accuracy();
    return review;
}

std::optional<Error> ReviewCache::keep(const coach::GameReview& review,
                                       const coach::MovesToReview& focus) const {
    if (folder_.empty())
        return std::nullopt;
    std::string text =
        summary_line_for(review, focus.side, effort_) + "\n" + cell_for(review.scores.front());
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        text += "\n" + line_for(review.verdicts[ply], review.scores[ply + 1]);
    const std::filesystem::path path = path_for(review.game, focus);
    platform::make_private_folder(folder_);
    if (const std::error_code error =
            platform::AtomicFile(path).replace(checksum_of(path, text) + "\n" + text))
        return unwritable(path, error);
    return std::nullopt;
}

std::optional<coach::GameReview> ReviewCache::review(const GameLine& game,
                                                     const coach::MovesToReview& focus,
                                                     const JobControl& job_control) const {
    std::optional<coach::GameReview> review = find(game, focus);
    // A review that cannot be cached is only made again next time.
    if (!review && (review = coach::review_game(game, job_control, effort_, focus)))
        keep(*review, focus);
    return review;
}

std::optional<coach::GameReview> ReviewCache::review_move(const GameLine& before, Move move,
                                                          const std::stop_token& stop) const {
    return review({board_at_end(before).setup(), {move}}, {}, {stop});
}

library::Accuracies ReviewCache::accuracies() const {
    std::vector<ReviewHeading> summaries;
    for (const platform::FileInfo& file : platform::files_in(folder_))
        if (const std::string text = checked_entry(folder_ / file.name); !text.empty())
            summaries.push_back(summary_in(text.substr(0, text.find('\n'))));
    std::ranges::sort(summaries, {}, &ReviewHeading::thoroughness);
    library::Accuracies accuracies;
    for (const ReviewHeading& summary : summaries)
        for (const Color side : both_colors)
            if (summary.accuracy[side])
                accuracies[summary.main_line_hash][side] = summary.accuracy[side];
    return accuracies;
}

std::filesystem::path ReviewCache::path_for(const GameLine& game,
                                            const coach::MovesToReview& focus) const {
    std::string inputs = join({std::to_string(review_conditions()), to_fen(game.start),
                               std::to_string(index_of(game.start.variant)), to_uci(game.moves),
                               std::to_string(static_cast<std::uint64_t>(effort_)),
                               focus.side ? name_of(*focus.side) : ""},
                              ";");
    for (const Score score : focus.scores)
        inputs += ";" + cell_for(score);
    return folder_.empty() ? "" : folder_ / std::to_string(hash_of(inputs));
}

} // namespace heatmate::training
