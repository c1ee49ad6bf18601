#include "tuning/network/searched_game.hpp"

#include "rules/attacks.hpp"
#include "rules/outcome.hpp"

#include <cstdlib>
#include <optional>

namespace heatmate::tuning {

namespace {

constexpr int max_opening_score = 300;
constexpr int max_game_plies = 400;

/// A game is adjudicated once the score has stayed this high, or this level, for so many plies.
constexpr int won_score = 1100;
constexpr int plies_to_confirm_win = 4;
constexpr int level_score = 6;
constexpr int plies_to_confirm_draw = 12;
constexpr int earliest_draw = 70;

class SearchedGame {
public:
    SearchedGame(engine::Engine& engine, std::uint64_t nodes)
        : engine_(engine), limits_{.nodes = 8 * nodes, .soft_nodes = nodes} {
        engine_.clear();
    }

    std::vector<TrainingRecord> play_from(const MoveList& opening) {
        for (const Move move : opening)
            play(move);
        if (result())
            return {};
        play_best_move();
        if (std::abs(score_) > max_opening_score)
            return {};
        std::optional<GameResult> ending;
        while (!(ending = result()))
            play_best_move();
        for (TrainingRecord& record : records_)
            record.set_result(*ending);
        return records_;
    }

private:
    void play(Move move) {
        board_.play(move);
        line_.moves.push_back(move);
    }

    /// Searches the position, records it if it is quiet, and plays the best move.
    void play_best_move() {
        const engine::Variation best = engine_.search(line_, limits_).lines.front();
        const Move move = best.moves.front();
        score_ = best.score.seen_by(board_.side_to_move()).centipawns();
        won_plies_ = std::abs(score_) >= won_score ? won_plies_ + 1 : 0;
        level_plies_ = std::abs(score_) <= level_score ? level_plies_ + 1 : 0;
        if (won_plies_ == 0 && !is_in_check(board_) && board_.victim_of(move) == nullptr &&
            !move.promotion)
            records_.emplace_back(board_.setup()).label(score_);
        play(move);
    }

    /// The result by the rules or by adjudication, or nothing while the game goes on.
    std::optional<GameResult> result() const {
        if (const auto outcome = outcome_on(board_))
            return result_for(outcome->winner);
        if (won_plies_ >= plies_to_confirm_win)
            return score_ > 0 ? GameResult::white_won : GameResult::black_won;
        if (board_.ply() >= max_game_plies ||
            (board_.ply() >= earliest_draw && level_plies_ >= plies_to_confirm_draw))
            return GameResult::drawn;
        return std::nullopt;
    }

    engine::Engine& engine_;
    engine::Limits limits_;
    Board board_;
    GameLine line_{standard_setup(), {}};
    std::vector<TrainingRecord> records_;
    int score_ = 0;
    int won_plies_ = 0;
    int level_plies_ = 0;
};

} // namespace

std::vector<TrainingRecord> play_searched_game(engine::Engine& engine, const MoveList& opening,
                                               std::uint64_t nodes) {
    return SearchedGame(engine, nodes).play_from(opening);
}

} // namespace heatmate::tuning
