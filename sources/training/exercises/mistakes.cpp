#include "training/exercises/mistakes.hpp"

#include "rules/game.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

constexpr double winning_chances = 80;

/// In a game that is decided either way, only a short mate that was missed is a lesson.
bool matters(const coach::MoveVerdict& verdict) {
    return coach::judgement_of(verdict.drop) >= coach::MoveClassification::mistake ||
           verdict.best.score >= Score::mating_in(2);
}

bool can_be_learned(const coach::PeerStats& peers) {
    constexpr double many = 0.35;
    return peers.stronger_good_share >= std::min(many, peers.mistake_share);
}

} // namespace

bool is_worth_learning(const coach::GameReview& review, std::size_t ply) {
    return matters(review.verdicts[ply]) && can_be_learned(review.peer_stats_at(ply));
}

std::optional<EndingGoal> spoiled_goal_at(const coach::GameReview& review, std::size_t ply) {
    // A rook, a piece and a few pawns, at most.
    constexpr int most_material = 13;
    const double before = coach::win_percent(review.verdicts[ply].best.score);
    const double after = coach::win_percent(-review.verdicts[ply].reply.score);
    const bool spoils_win = before >= 88 && after <= 60;
    if (!spoils_win && !(before >= 42 && before <= 58 && after <= 20))
        return std::nullopt;
    const Board board = board_at_end(review.line_before(ply));
    if (std::max(material_of(board, Color::white), material_of(board, Color::black)) >
        most_material)
        return std::nullopt;
    return spoils_win ? EndingGoal::win : EndingGoal::draw;
}

TrainingProblem problem_at(const coach::GameReview& review, std::size_t ply) {
    constexpr std::size_t longest_line = 12;
    const coach::MoveVerdict& verdict = review.verdicts[ply];
    std::vector<coach::Theme> themes;
    if (const auto& reason = verdict.reason)
        for (const auto* some : {&reason->allowed, &reason->missed})
            themes.insert(themes.end(), some->begin(), some->end());
    MoveList line = verdict.best.moves;
    line.resize(std::min(line.size(), longest_line));
    std::vector<std::string> codes = theme_codes(themes);
    if (coach::win_percent(verdict.best.score) >= winning_chances)
        codes.emplace_back(advantage_theme);
    if (const auto goal = spoiled_goal_at(review, ply))
        codes.emplace_back(goal == EndingGoal::win ? spoiled_win_theme : spoiled_draw_theme);
    return {.posed = review.line_before(ply),
            .solution = line,
            .themes = codes,
            .mistake = verdict.move};
}

std::vector<TrainingProblem> mistakes_to_learn(const coach::GameReview& review, Color side) {
    std::vector<TrainingProblem> problems;
    for (const std::size_t ply :
         review.ranked_mistakes(side, coach::MoveClassification::inaccuracy))
        if (is_worth_learning(review, ply))
            problems.push_back(problem_at(review, ply));
    return problems;
}

} // namespace heatmate::training
