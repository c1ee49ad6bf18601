#include "bots/analysis/analysis_engine.hpp"

#include "bots/external/external_engine.hpp"
#include "bots/external/score_scale.hpp"
#include "bots/tablebase_folders.hpp"
#include "core/text.hpp"
#include "rules/game.hpp"

#include <algorithm>

namespace heatmate {

namespace {

/// Groups an engine's "info" lines into MultiPV sets. A set is whole if its ranks came in order,
/// each with an exact score and a different first move.
class MultiPvCollector {
public:
    /// Adds a line, and returns whether it completes a set at least as large as any before.
    bool take(const InfoLine& info) {
        std::vector<engine::Variation>& lines = growing_.lines;
        const auto rank = static_cast<std::size_t>(info.rank);
        if (rank > lines.size() + 1)
            return false;
        lines.resize(rank - 1);
        const engine::Variation& line = info.report.lines.front();
        const auto first_move = [](const engine::Variation& other) { return other.moves.front(); };
        if (info.bound != InfoLine::ScoreBound::exact ||
            std::ranges::count(lines, line.moves.front(), first_move) > 0)
            return false;
        lines.push_back(line);
        growing_.depth = rank == 1 ? info.report.depth : growing_.depth;
        if (lines.size() < whole_.lines.size())
            return false;
        whole_ = growing_;
        return true;
    }

    const engine::Report& last_whole() const { return whole_; }

private:
    engine::Report growing_;
    engine::Report whole_;
};

std::string go_request(const AnalysisEngine::AnalysisRequest& request) {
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
        player->kind != PlayerKind::external)
        return Error{in_quotes(text) +
                     " gives no lines: choose engine, depth:N, or the command of a UCI engine"};
    return player;
}

AnalysisEngine::AnalysisEngine(const PlayerSpec& player, int threads, engine::Megabytes table)
    : depth_(player.kind == PlayerKind::depth ? player.number : engine::deepest_search),
      threads_(threads), table_(table) {
    if (player.kind == PlayerKind::external)
        external_.emplace(*parse_engine_command(player.command),
                          EngineProcess::EnginePurpose::analysis);
}

std::optional<BotFailure> AnalysisEngine::get_ready(const std::stop_token& stop) {
    if (external_)
        return external_->start(ExternalEngine::default_timeout, stop);
    if (!own_)
        own_.emplace(table_).set_threads(threads_);
    return std::nullopt;
}

Expected<engine::Report, BotFailure> AnalysisEngine::analyse(const AnalysisRequest& request,
                                                             const std::stop_token& stop,
                                                             const Listener& on_progress) {
    if (external_)
        return ask_external(request, stop, on_progress);
    const auto pass_on = [&](const engine::Report& so_far) {
        on_progress(on_lichess_scale(so_far));
    };
    return on_lichess_scale(own_->search(
        request.game,
        {.depth = depth_,
         .nodes = request.nodes,
         .move_time = request.time > Milliseconds{} ? std::optional(request.time) : std::nullopt,
         .only_moves = request.only_moves,
         .lines = request.lines,
         .tablebases = tablebases_in_use()},
        {stop, on_progress ? Listener(pass_on) : nullptr}));
}

Expected<engine::Report, BotFailure> AnalysisEngine::ask_external(const AnalysisRequest& request,
                                                                  const std::stop_token& stop,
                                                                  const Listener& on_progress) {
    if (const auto failure = external_->set_variant(request.game.start.variant))
        return *failure;
    external_->set_multi_pv(request.lines);
    const Board board = board_at_end(request.game);
    MultiPvCollector sets;
    const auto scaled = [&] { return on_lichess_scale(sets.last_whole(), external_->own_name()); };
    const auto listen = [&](std::string_view line) {
        const auto info = parse_info_line(line, board);
        if (info && info->rank <= request.lines && sets.take(*info) && on_progress)
            on_progress(scaled());
    };
    const auto answer =
        external_->ask(position_request(request.game) + go_request(request), "bestmove",
                       request.time + ExternalEngine::default_timeout, stop, listen);
    if (!answer)
        return answer.error();
    if (sets.last_whole().lines.empty() && !stop.stop_requested())
        return external_->give_up(BotFailure::Kind::broken, "gave no line with a score");
    return scaled();
}

} // namespace heatmate
