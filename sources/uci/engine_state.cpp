#include "uci/engine_state.hpp"

#include "bots/book/opening_book.hpp"
#include "bots/external/score_scale.hpp"
#include "engine/perft.hpp"
#include "engine/tablebases.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace heatmate::uci {

namespace {

std::string uci_score(Score score) {
    if (!score.is_mate())
        return "cp " + std::to_string(on_lichess_scale(score).centipawns());
    return "mate " +
           std::to_string(score.is_mating() ? score.moves_to_mate() : -score.moves_to_mate());
}

void send_info(const EngineWithOptions& state, const engine::Report& report) {
    for (int index = 0; index < std::min<int>(state.lines, static_cast<int>(report.lines.size()));
         ++index) {
        const engine::Variation& line = report.lines[index];
        state.output("info depth " + std::to_string(report.depth) + " seldepth " +
                     std::to_string(report.selective_depth) + " multipv " +
                     std::to_string(index + 1) + " score " + uci_score(line.score) + " nodes " +
                     std::to_string(report.nodes) + " nps " +
                     std::to_string(report.nodes_per_second()) + " hashfull " +
                     std::to_string(report.table_permille) +
                     (state.tablebases ? " tbhits " + std::to_string(report.tablebase_hits) : "") +
                     " time " + std::to_string(report.time.count()) + " pv " + to_uci(line.moves));
    }
}

void send_perft(const Output& output, Board board, int depth, const std::stop_token& stop) {
    std::uint64_t total = 0;
    for (const Move move : legal_moves(board)) {
        board.play(move);
        const std::uint64_t paths = engine::count_paths(board.setup(), depth - 1, stop);
        board.undo();
        if (stop.stop_requested())
            return output("info string perft was stopped");
        output(to_uci(move) + ": " + std::to_string(paths));
        total += paths;
    }
    output("");
    output("Nodes searched: " + std::to_string(total));
}

/// The move to play and what is expected after it; nothing if there is no legal move.
MoveList line_to_play(EngineWithOptions& state, const UciPosition& position,
                      const GoRequest& request, const SearchSignals& signals) {
    const Board& board = position.board;
    const Level level =
        state.limits_strength ? level_at(state.rating) : level_numbered(state.skill_level);
    engine::Limits limits = request.limits;
    if (state.uses_book && !request.is_infinite && !request.has_no_limit && !limits.mate &&
        limits.only_moves.empty())
        if (const auto move = (state.book ? *state.book : *OpeningBook::shared())
                                  .pick(board, level.book_plies, state.random))
            return {*move};

    limits.lines = state.lines;
    limits.tablebases = state.tablebases;
    if (limits.clock)
        limits.clock->overhead = state.overhead;
    // A level may pick another line than the best, and a GUI takes the first for the one played.
    std::pair<std::uint64_t, MoveList> last_sent;
    const auto send = [&](const engine::Report& report) {
        const std::pair news{report.nodes, report.lines.front().moves};
        if (std::exchange(last_sent, news) != news)
            send_info(state, report);
    };
    const engine::Report report = search_at(
        level, state.engine, position.line, limits,
        {signals.token(), send, state.now, [&] { return signals.is_pondering(); }}, state.random);
    if (report.lines.empty()) {
        state.output(std::string("info depth 0 score ") + (is_in_check(board) ? "mate 0" : "cp 0"));
        return {};
    }
    send(report);
    return report.lines.front().moves;
}

} // namespace

void SearchSignals::stop() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    changed_.notify_all();
}

void SearchSignals::ponder_hit() {
    const std::scoped_lock lock(mutex_);
    is_pondering_ = false;
    changed_.notify_all();
}

void SearchSignals::wait_until_move_allowed() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock,
                  [this] { return stop_.stop_requested() || (!is_infinite_ && !is_pondering_); });
}

void EngineWithOptions::report_tablebase_problems() const {
    for (const Error& problem : tablebases ? tablebases->take_problems() : std::vector<Error>())
        output("info string " + problem.message);
}

std::optional<std::string> EngineWithOptions::go(const std::optional<UciPosition>& position,
                                                 const GoRequest& request, SearchSignals& signals) {
    if (position && request.perft_depth) {
        send_perft(output, position->board, *request.perft_depth, signals.token());
        return std::nullopt;
    }
    const MoveList line = position ? line_to_play(*this, *position, request, signals) : MoveList();
    report_tablebase_problems();
    signals.wait_until_move_allowed();
    return "bestmove " + (line.empty() ? "0000" : to_uci(line[0])) +
           (line.size() > 1 ? " ponder " + to_uci(line[1]) : "");
}

} // namespace heatmate::uci
