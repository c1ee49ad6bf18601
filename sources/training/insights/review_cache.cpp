#include "training/insights/review_cache.hpp"

#include "core/fen.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "platform/atomic_file.hpp"
#include "storage/user_file.hpp"
#include "training/cards/problem.hpp"

#include <fstream>
#include <iterator>

namespace heatmate::training {
namespace {

// An entry has a checksum, White's score in the first position, and then a line for each move.

/// To be raised whenever the search or the coach would find something else in the same game.
constexpr std::string_view review_version = HEATMATE_VERSION " 1";

enum CacheColumn : std::uint8_t {
    score_after,
    was_judged,
    best_score,
    best_line,
    reply_score,
    reply_line,
    good_moves,
    bad_moves
};

std::string cell_for(Score score) {
    return std::to_string(score.centipawns());
}

std::string line_for(const coach::MoveVerdict& verdict, Score after) {
    return join({cell_for(after), verdict.drop > 0 || verdict.is_noteworthy() ? "judged" : "",
                 cell_for(verdict.best.score), to_uci(verdict.best.moves),
                 cell_for(verdict.reply.score), to_uci(verdict.reply.moves),
                 to_uci(verdict.good_moves), to_uci(verdict.bad_moves)},
                ";");
}

Score score_in(const std::string& cell) {
    return Score::of_centipawns(static_cast<int>(parse_integer(cell).value()));
}

coach::MoveVerdict verdict_in(const std::vector<std::string>& cells, const Board& board,
                              Move move) {
    const auto moves_in = [&cells](CacheColumn cell) { return *parse_uci_moves(cells.at(cell)); };
    const engine::Variation best{score_in(cells.at(best_score)), moves_in(best_line)};
    const engine::Variation reply{score_in(cells.at(reply_score)), moves_in(reply_line)};
    coach::MoveVerdict verdict = cells.at(was_judged).empty()
                                     ? coach::MoveVerdict{move, best, reply}
                                     : coach::judge(board, move, best, reply);
    verdict.good_moves = moves_in(good_moves);
    verdict.bad_moves = moves_in(bad_moves);
    return verdict;
}

/// The checksum includes the entry's file name, so that another game's entry does not pass.
std::string checksum_of(const std::filesystem::path& path, std::string_view text) {
    return std::to_string(hash_of(text, hash_of(path.filename().string())));
}

} // namespace

std::optional<coach::GameReview> ReviewCache::find(const GameLine& game,
                                                   const coach::MovesToReview& focus) const {
    const std::filesystem::path path = path_for(game, focus);
    std::ifstream file(path, std::ios::binary);
    std::string checksum;
    std::getline(file, checksum);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    if (checksum != checksum_of(path, text))
        return std::nullopt;
    const std::vector<std::string> lines = split(text, '\n');
    coach::GameReview review{.game = game, .scores = {score_in(lines.front())}};
    Board board = *Board::from_setup(game.start);
    for (const Move move : game.moves) {
        const std::vector<std::string> cells = split(lines.at(review.scores.size()), ';');
        review.scores.push_back(score_in(cells.at(score_after)));
        review.verdicts.push_back(verdict_in(cells, board, move));
        board.play(move);
    }
    return review;
}

std::optional<Error> ReviewCache::keep(const coach::GameReview& review,
                                       const coach::MovesToReview& focus) const {
    if (folder_.empty())
        return std::nullopt;
    std::string text = cell_for(review.scores.front());
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        text += "\n" + line_for(review.verdicts[ply], review.scores[ply + 1]);
    const std::filesystem::path path = path_for(review.game, focus);
    platform::make_private_folder(folder_);
    if (const std::error_code error =
            platform::AtomicFile(path).replace(checksum_of(path, text) + "\n" + text))
        return unwritable(path, error);
    return std::nullopt;
}

std::filesystem::path ReviewCache::path_for(const GameLine& game,
                                            const coach::MovesToReview& focus) const {
    std::string inputs = join({std::string(review_version), to_fen(game.start),
                               std::to_string(index_of(game.start.variant)), to_uci(game.moves),
                               std::to_string(static_cast<std::uint64_t>(effort_)),
                               focus.side ? name_of(*focus.side) : ""},
                              ";");
    for (const Score score : focus.scores)
        inputs += ";" + cell_for(score);
    return folder_.empty() ? "" : folder_ / std::to_string(hash_of(inputs));
}

} // namespace heatmate::training
