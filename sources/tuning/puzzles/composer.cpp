#include "tuning/puzzles/composer.hpp"

#include "coach/themes/combination.hpp"
#include "coach/verdict.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <algorithm>

namespace heatmate::tuning {

namespace {

/// The best line, if the solver is not losing after it and no other move comes near. Any mate in
/// one solves a puzzle, so there may be several of those.
std::optional<engine::Variation> clear_line(coach::CoachEngine& coach_engine,
                                            const GameLine& game) {
    constexpr double least_gap = 30;
    constexpr double least_chances = 45;
    const std::vector<engine::Variation> lines =
        coach_engine.best_lines(game, 2, coach::RelativeSearchEffort::usual);
    const engine::Variation& best = lines.front();
    const bool is_clear = lines.size() == 1 || best.score == Score::mating_in(1) ||
                          coach::drop_between(best.score, lines[1].score) >= least_gap;
    return is_clear && coach::win_percent(best.score) >= least_chances ? std::optional(best)
                                                                       : std::nullopt;
}

/// Builds a puzzle in Lichess's form, which starts before the opponent's last move.
training::TrainingProblem puzzle_after(GameLine game, MoveList solution,
                                       const std::vector<coach::Theme>& themes) {
    const Move lead_in = game.moves.back();
    game.moves.pop_back();
    return {{board_at_end(game).setup(), {lead_in}},
            std::move(solution),
            training::theme_codes(themes)};
}

} // namespace

std::optional<training::TrainingProblem> tactical_puzzle(coach::CoachEngine& coach_engine,
                                                         const GameLine& game) {
    constexpr std::size_t longest_solution = 7;
    const Board board = board_at_end(game);
    if (legal_moves(board).size() < 2)
        return std::nullopt;
    GameLine reached = game;
    MoveList solution;
    while (const auto best = clear_line(coach_engine, reached)) {
        MoveList line = solution;
        line.insert(line.end(), best->moves.begin(), best->moves.end());
        const coach::Combination combination = coach::combination_in(board, line);
        if (combination.matches.empty() || combination.plies > longest_solution)
            break;
        solution.push_back(best->moves.front());
        if (best->score.is_mating() ? best->score == Score::mating_in(1)
                                    : solution.size() >= combination.plies) {
            std::vector<coach::Theme> themes;
            for (const coach::ThemeMatch& finding : combination.matches)
                themes.push_back(finding.theme);
            return puzzle_after(game, solution, themes);
        }
        if (best->moves.size() < 3 || solution.size() == longest_solution)
            break;
        solution.push_back(best->moves[1]);
        reached.moves.insert(reached.moves.end(), solution.end() - 2, solution.end());
    }
    return std::nullopt;
}

std::optional<training::TrainingProblem> quiet_puzzle(coach::CoachEngine& coach_engine,
                                                      const GameLine& game, Move tempting) {
    using enum coach::MistakeReason::Kind;
    const auto best = clear_line(coach_engine, game);
    const Board board = board_at_end(game);
    if (!best || best->score.is_mate() || coach::combination_in(board, best->moves).plies > 0)
        return std::nullopt;
    const auto reason = coach::judge(board, tempting, *best, coach_engine.reply_to(game, tempting),
                                     coach_engine.what_if())
                            .reason;
    if (!reason || (reason->kind != weakens && reason->kind != misses_advantage))
        return std::nullopt;
    return puzzle_after(game, {best->moves.front()},
                        reason->allowed.empty() ? reason->missed : reason->allowed);
}

} // namespace heatmate::tuning
