#include "training/insights/habits.hpp"

#include "core/parallel.hpp"
#include "training/exercises/mistakes.hpp"

#include <algorithm>
#include <unordered_map>

namespace heatmate::training {

namespace {

/// A move that several games have, and that looked bad in their quick reviews.
struct RepeatedMove {
    const ArchivedGame* latest = nullptr;
    std::size_t ply = 0;
    int games = 0;
    double cost = 0;
};

std::vector<RepeatedMove> suspects_in(const GameSelection& games) {
    constexpr int fewest_games = 3;
    constexpr double least_mean_cost = 4;
    constexpr std::size_t most_suspects = 60;
    // Few moves cost anything, so only those that ever did are counted.
    std::unordered_map<std::uint64_t, std::size_t> places;
    std::vector<RepeatedMove> moves;
    for (const ArchivedGame* game : games)
        for (const auto& [id, at] : game->summary->early_moves)
            if (at.cost >= least_mean_cost && places.try_emplace(id, moves.size()).second)
                moves.push_back({game, at.ply});
    for (const ArchivedGame* game : games)
        for (const auto& [id, at] : game->summary->early_moves)
            if (const auto place = places.find(id); place != places.end()) {
                ++moves[place->second].games;
                moves[place->second].cost += at.cost;
            }
    std::erase_if(moves, [](const RepeatedMove& move) {
        return move.games < fewest_games || move.cost < least_mean_cost * move.games;
    });
    std::ranges::stable_sort(moves, std::greater(), &RepeatedMove::cost);
    moves.resize(std::min(moves.size(), most_suspects));
    return moves;
}

std::optional<Habit> confirmed(const RepeatedMove& suspect, const ArchiveConfig& config,
                               const std::stop_token& stop) {
    // Somewhat more than an inaccuracy, so that another engine would agree that it is one.
    constexpr double least_drop = 7;
    const auto record = library::GameReader().read(suspect.latest->found);
    if (!record)
        return std::nullopt;
    GameLine before{record->start, record->moves()};
    const Move move = before.moves[suspect.ply];
    before.moves.resize(suspect.ply);
    auto review = ReviewCache(config.folders, std::min(config.effort, coach::NodeBudget::check))
                      .review_move(before, move, stop);
    if (!review || review->verdicts.front().drop < least_drop)
        return std::nullopt;
    return Habit{*suspect.latest, std::move(before), *std::move(review), suspect.games};
}

} // namespace

TrainingProblem Habit::problem() const {
    TrainingProblem problem = problem_at(review, 0);
    problem.posed = before;
    return problem;
}

std::vector<Habit> habits_in(const GameSelection& games, const ArchiveConfig& config,
                             const std::stop_token& stop) {
    const std::vector<RepeatedMove> suspects = suspects_in(games);
    std::vector<std::optional<Habit>> found(suspects.size());
    for_each_in_parallel(suspects.size(), [&](std::size_t index) {
        found[index] = confirmed(suspects[index], config, stop);
    });
    std::vector<Habit> habits;
    for (std::optional<Habit>& habit : found)
        if (habit)
            habits.push_back(*std::move(habit));
    std::ranges::stable_sort(habits, std::greater(), &Habit::cost);
    return habits;
}

} // namespace heatmate::training
