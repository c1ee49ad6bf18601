#include "bots/engine_bot.hpp"

#include "bots/external/score_scale.hpp"
#include "bots/heatmap/heatmaps.hpp"
#include "bots/tablebase_folders.hpp"
#include "platform/huge_pages.hpp"

#include <cstdint>
#include <optional>
#include <utility>

namespace heatmate {

namespace {

constexpr engine::Megabytes table_of_weak_levels{4};

/// A draw is accepted when this far behind, or in an equal position once the game is long or in the
/// endgame.
constexpr int behind_enough_for_draw = -80;
constexpr int level_enough_for_draw = 15;
constexpr int moves_before_draw = 30;
constexpr std::uint64_t nodes_to_weigh_draw = 20'000;

} // namespace

EngineBot::EngineBot(const Level& level, std::shared_ptr<const Book> book, Seed seed)
    : level_(level), book_(std::move(book)), random_(seed),
      engine_(level.nodes > 0 ? table_of_weak_levels : engine::Engine::default_table) {}

std::optional<BotFailure> EngineBot::get_ready(const Thinking& /*thinking*/) {
    if (level_.nodes == 0)
        engine_.warm_up(platform::prefer_huge_pages);
    return std::nullopt;
}

BotMove EngineBot::choose_move(const Game& game, const Thinking& thinking) {
    const Board& board = game.board();
    if (const auto move = book_ ? book_->pick(board, level_.book_plies, random_) : std::nullopt)
        return *move;
    engine::Limits limits{.tablebases = tablebases_in_use()};
    if (const Color side = board.side_to_move(); game.time_control())
        limits.clock = {game.time_left(side), game.stage_of(side).increment,
                        game.stage_of(side).moves};
    else if (level_.nodes == 0 && level_.depth == engine::deepest_search)
        limits.move_time = untimed_move_time;
    auto on_progress = thinking.on_progress;
    if (on_progress)
        on_progress = [&](const engine::Report& report) {
            thinking.on_progress(on_lichess_scale(report));
        };
    return search_at(level_, engine_, game.line(), limits, {thinking.stop, on_progress}, random_)
        .lines.front()
        .moves.front();
}

bool EngineBot::accepts_draw(const Game& game, Color side) {
    const Board& board = game.board();
    const engine::Report report =
        engine_.search(game.line(), {.depth = level_.depth,
                                     .nodes = nodes_to_weigh_draw,
                                     .eval_kind = level_.nodes > 0 ? engine::EvalKind::hand_crafted
                                                                   : engine::EvalKind::network});
    const int score =
        report.lines.front().score.seen_by(board.side_to_move()).seen_by(side).centipawns();
    const bool is_young =
        board.move_number() < moves_before_draw && stage_of(board) == Stage::middlegame;
    return score <= (is_young ? behind_enough_for_draw : level_enough_for_draw);
}

} // namespace heatmate
