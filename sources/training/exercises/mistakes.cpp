#include "training/exercises/mistakes.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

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

TrainingProblem problem_at(const coach::GameReview& review, std::size_t ply) {
    constexpr std::size_t longest_line = 12;
    const coach::MoveVerdict& verdict = review.verdicts[ply];
    std::vector<coach::Theme> themes;
    if (const auto& reason = verdict.reason)
        for (const auto* some : {&reason->allowed, &reason->missed})
            themes.insert(themes.end(), some->begin(), some->end());
    MoveList line = verdict.best.moves;
    line.resize(std::min(line.size(), longest_line));
    return {.posed = review.line_before(ply),
            .solution = line,
            .themes = theme_codes(themes),
            .mistake = verdict.move};
}

std::vector<TrainingProblem> mistakes_to_learn(const coach::GameReview& review, Color side) {
    std::vector<TrainingProblem> problems;
    for (const std::size_t ply :
         review.ranked_mistakes(side, coach::MoveClassification::inaccuracy))
        if (matters(review.verdicts[ply]) && can_be_learned(review.peer_stats_at(ply)))
            problems.push_back(problem_at(review, ply));
    return problems;
}

} // namespace heatmate::training
