#include "tuning/self_play.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <cstddef>
#include <cstdlib>
#include <optional>
#include <utility>

namespace heatmate::tuning {

namespace {

constexpr int random_plies = 6;
constexpr int most_lopsided_opening = 300;
constexpr int longest_self_play = 400;

/// A game is given up once the score has stayed this high, or this level, for so many plies.
constexpr int won_score = 1100;
constexpr int plies_to_confirm_win = 4;
constexpr int level_score = 6;
constexpr int plies_to_confirm_draw = 12;
constexpr int earliest_draw = 70;

class SelfPlay {
public:
    SelfPlay(engine::Engine& engine, std::uint64_t nodes)
        : engine_(engine), limits_{.nodes = 8 * nodes, .soft_nodes = nodes} {
        engine_.clear();
    }

    void make(Move move) {
        board_.play(move);
        line_.moves.push_back(move);
    }

    /// Searches and notes the position, which has a legal move, and returns the best one.
    Move consider() {
        const engine::Variation best = engine_.search(line_, limits_).lines.front();
        note(best);
        return best.moves.front();
    }

    bool is_over() const { return verdict().has_value(); }
    bool is_lopsided() const { return std::abs(score_) > most_lopsided_opening; }

    std::vector<Sample> play_out() {
        std::optional<GameResult> result;
        while (!(result = verdict()))
            make(consider());
        for (Sample& sample : samples_)
            sample.result = *result;
        return samples_;
    }

private:
    void note(const engine::Variation& best) {
        const Move move = best.moves.front();
        score_ = best.score.seen_by(board_.side_to_move()).centipawns();
        won_plies_ = std::abs(score_) >= won_score ? won_plies_ + 1 : 0;
        level_plies_ = std::abs(score_) <= level_score ? level_plies_ + 1 : 0;
        if (won_plies_ == 0 && !is_in_check(board_) && board_.victim_of(move) == nullptr &&
            !move.promotion)
            samples_.push_back({board_.setup(), score_});
    }

    std::optional<GameResult> verdict() const {
        if (const auto outcome = outcome_on(board_))
            return result_for(outcome->winner);
        if (won_plies_ >= plies_to_confirm_win)
            return score_ > 0 ? GameResult::white_won : GameResult::black_won;
        if (board_.ply() >= longest_self_play ||
            (board_.ply() >= earliest_draw && level_plies_ >= plies_to_confirm_draw))
            return GameResult::drawn;
        return std::nullopt;
    }

    engine::Engine& engine_;
    engine::Limits limits_;
    Board board_;
    GameLine line_{standard_setup(), {}};
    std::vector<Sample> samples_;
    int score_ = 0;
    int won_plies_ = 0;
    int level_plies_ = 0;
};

} // namespace

MoveList random_opening(Random& random) {
    Board board;
    MoveList moves;
    for (std::size_t left = random_plies + random.below(4); left > 0 && !outcome_on(board);
         --left) {
        moves.push_back(random.pick(legal_moves(board)));
        board.play(moves.back());
    }
    return moves;
}

std::vector<Sample> play_for_samples(engine::Engine& engine, Seed seed, std::uint64_t nodes) {
    Random random(seed);
    SelfPlay game(engine, nodes);
    for (const Move move : random_opening(random))
        game.make(move);
    if (game.is_over())
        return {};
    game.make(game.consider());
    return game.is_lopsided() ? std::vector<Sample>() : game.play_out();
}

} // namespace heatmate::tuning
