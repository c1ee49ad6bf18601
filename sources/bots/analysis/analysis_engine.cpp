#include "bots/analysis/analysis_engine.hpp"

#include "bots/outside/outside_engine.hpp"
#include "core/text.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <map>

namespace heatmate {

namespace {

/// Lines come one by one, so for a moment an older one may begin with the same move as a newer.
std::vector<engine::Variation> distinct_lines(const std::map<int, engine::Variation>& by_rank) {
    std::vector<engine::Variation> lines;
    for (const auto& [rank, line] : by_rank)
        if (std::ranges::count(lines, line.moves.front(), [](const engine::Variation& other) {
                return other.moves.front();
            }) == 0)
            lines.push_back(line);
    return lines;
}

std::string go_request(const AnalysisEngine::Request& request) {
    return "go movetime " + std::to_string(request.time.count()) +
           (request.nodes ? " nodes " + std::to_string(*request.nodes) : "") +
           (request.only_moves.empty() ? "" : " searchmoves " + to_uci(request.only_moves)) + "\n";
}

} // namespace

Expected<PlayerSpec> parse_analysis_engine(std::string_view text) {
    const std::string lower = to_lower(trim(text));
    Expected<PlayerSpec> player = parse_player(lower == "heatmate" ? "engine" : text);
    if (!player && !lower.starts_with("uci:") && !lower.starts_with("depth:") &&
        !lower.starts_with("level:") && !lower.starts_with("rated:"))
        player = parse_player("uci:" + std::string(text));
    if (player && player->kind != PlayerKind::engine && player->kind != PlayerKind::depth &&
        player->kind != PlayerKind::outside)
        return Error{in_quotes(text) +
                     " gives no lines: choose engine, depth:N, or the command of a UCI engine"};
    return player;
}

AnalysisEngine::AnalysisEngine(const PlayerSpec& player, int threads, engine::Megabytes table)
    : depth_(player.kind == PlayerKind::depth ? player.number : engine::deepest_search),
      threads_(threads), table_(table) {
    if (player.kind == PlayerKind::outside)
        outside_.emplace(*parse_engine_command(player.command));
}

std::optional<BotFailure> AnalysisEngine::get_ready(const std::stop_token& stop) {
    if (outside_)
        return outside_->start(OutsideEngine::usual_patience, stop);
    if (!own_)
        own_.emplace(table_).set_threads(threads_);
    return std::nullopt;
}

Expected<engine::Report, BotFailure> AnalysisEngine::analyse(const Request& request,
                                                             const std::stop_token& stop,
                                                             const Listener& on_progress) {
    if (outside_)
        return ask_outside(request, stop, on_progress);
    return own_->search(
        request.game,
        {.depth = depth_,
         .nodes = request.nodes,
         .move_time = request.time > Milliseconds{} ? std::optional(request.time) : std::nullopt,
         .only_moves = request.only_moves,
         .lines = request.lines},
        {stop, on_progress});
}

Expected<engine::Report, BotFailure> AnalysisEngine::ask_outside(const Request& request,
                                                                 const std::stop_token& stop,
                                                                 const Listener& on_progress) {
    if (const auto failure = outside_->expect(request.game.start.variant))
        return *failure;
    outside_->wish_for_lines(request.lines);
    const Board board = board_at_end(request.game);
    std::map<int, engine::Variation> by_rank;
    engine::Report report;
    const auto listen = [&](std::string_view line) {
        const auto ranked = ranked_report_in(line, board);
        if (!ranked || ranked->first > request.lines)
            return;
        by_rank[ranked->first] = ranked->second.lines.front();
        report = {.depth = ranked->first == 1 ? ranked->second.depth : report.depth,
                  .lines = distinct_lines(by_rank)};
        if (on_progress)
            on_progress(report);
    };
    const auto answer =
        outside_->ask(position_request(request.game) + go_request(request), "bestmove",
                      request.time + OutsideEngine::usual_patience, stop, listen);
    if (!answer)
        return answer.error();
    if (report.lines.empty() && !stop.stop_requested())
        return outside_->give_up(BotFailure::Kind::broken, "gave no line with a score");
    return report;
}

} // namespace heatmate
