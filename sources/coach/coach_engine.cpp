#include "coach/coach_engine.hpp"

#include "rules/game.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace heatmate::coach {

namespace {

/// The time limit for an external engine that ignores node limits or searches slowly.
Milliseconds time_limit_for(std::uint64_t nodes) {
    constexpr std::uint64_t slowest_nodes_a_millisecond = 200;
    return Milliseconds{50 + static_cast<std::int64_t>(nodes / slowest_nodes_a_millisecond)};
}

} // namespace

NodeBudget effort_for(Milliseconds time) {
    constexpr std::uint64_t nodes_a_millisecond = 800;
    return NodeBudget{std::max(nodes_a_millisecond * static_cast<std::uint64_t>(time.count()),
                               static_cast<std::uint64_t>(NodeBudget::glance))};
}

CoachEngine::CoachEngine(const PlayerSpec& player, NodeBudget effort, std::stop_token stop)
    : kind_(player.kind), effort_(effort), stop_(std::move(stop)),
      engine_(player, 1,
              engine::Megabytes{effort <= NodeBudget::survey  ? 1
                                : effort <= NodeBudget::study ? 16
                                                              : 64}) {}

engine::Variation CoachEngine::best_line(const GameLine& game, RelativeSearchEffort share) {
    if (const Board board = board_at_end(game); !has_legal_move(board))
        return {is_checkmate(board) ? Score::mated_in(0) : Score(), {}};
    std::vector<engine::Variation> lines = lines_of(game, {}, share);
    return lines.empty() ? engine::Variation() : std::move(lines.front());
}

engine::Variation CoachEngine::reply_to(GameLine game, Move move, RelativeSearchEffort share) {
    game.moves.push_back(move);
    const auto outcome = outcome_on(board_at_end(game));
    return outcome && !outcome->winner ? engine::Variation() : best_line(game, share);
}

std::vector<engine::Variation> CoachEngine::lines_of(const GameLine& game, const MoveList& moves,
                                                     RelativeSearchEffort share) {
    return search(
        {.game = game, .lines = std::max(static_cast<int>(moves.size()), 1), .only_moves = moves},
        share);
}

std::vector<engine::Variation> CoachEngine::search(AnalysisEngine::AnalysisRequest request,
                                                   RelativeSearchEffort share) {
    if (!failure_)
        failure_ = engine_.get_ready(stop_);
    if (failure_)
        return {};
    const std::uint64_t nodes =
        static_cast<std::uint64_t>(effort_) * static_cast<std::uint64_t>(share) / 100;
    request.time = kind_ == PlayerKind::external ? time_limit_for(nodes) : Milliseconds{};
    request.nodes = kind_ == PlayerKind::depth ? std::nullopt : std::optional(nodes);
    auto report = engine_.analyse(request, stop_);
    if (!report) {
        failure_ = report.error();
        return {};
    }

    return std::move(report->lines);
}

} // namespace heatmate::coach
