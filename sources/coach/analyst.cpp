#include "coach/analyst.hpp"

#include "rules/game.hpp"
#include "rules/outcome.hpp"

namespace heatmate::coach {

engine::Variation Analyst::best_line(const GameLine& game) {
    engine::Report report =
        engine_.search(game, {.nodes = static_cast<std::uint64_t>(effort_)}, {stop_});
    if (!report.lines.empty())
        return std::move(report.lines.front());
    return {is_checkmate(board_at_end(game)) ? Score::mated_in(0) : Score(), {}};
}

engine::Variation Analyst::reply_to(GameLine game, Move move) {
    game.moves.push_back(move);
    const auto outcome = outcome_on(board_at_end(game));
    return outcome && !outcome->winner ? engine::Variation() : best_line(game);
}

} // namespace heatmate::coach
