#include "tuning/network/teacher.hpp"

#include "bots/external/engine_process.hpp"
#include "core/fen.hpp"
#include "core/text.hpp"
#include "engine/engine.hpp"
#include "engine/evaluation.hpp"
#include "rules/legality.hpp"

#include <cmath>
#include <memory>
#include <stdexcept>
#include <string>

namespace heatmate::tuning {

namespace {

/// The timeout is long, since labelling is meant to run at the lowest priority.
constexpr std::chrono::hours teacher_timeout{1};

void ask_teacher(EngineProcess& process, const std::string& request, std::string_view answer,
                 const EngineProcess::Listener& listen) {
    if (const auto reply = process.ask(request, answer, teacher_timeout, {}, listen); !reply)
        throw std::runtime_error(reply.error().message);
}

std::vector<Score> evaluated_by(EngineProcess& process, std::span<const PositionSetup> positions) {
    constexpr std::string_view heading = "NNUE evaluation ";
    std::string request;
    for (const PositionSetup& position : positions)
        request += "position fen " + to_fen(position) + "\neval\n";
    std::vector<Score> scores;
    ask_teacher(process, request + "isready\n", "readyok", [&](std::string_view line) {
        if (!line.starts_with(heading))
            return;
        if (const auto pawns = parse_decimal(split_first_word(line.substr(heading.size())).first))
            scores.push_back(Score::of_centipawns(static_cast<int>(std::lround(*pawns * 100))));
    });
    if (scores.size() != positions.size())
        throw std::runtime_error("the teacher does not answer eval with a line \"NNUE "
                                 "evaluation\"; give --nodes to have it search");
    return scores;
}

Score searched_by(EngineProcess& process, const Board& board, std::uint64_t nodes) {
    std::optional<Score> score;
    ask_teacher(process,
                "position fen " + board.fen() + "\ngo nodes " + std::to_string(nodes) + "\n",
                "bestmove", [&](std::string_view line) {
                    if (const auto report = report_in(line, board))
                        score = report->lines.front().score;
                });
    if (!score)
        throw std::runtime_error("the teacher gave no score for " + board.fen());
    return *score;
}

/// Makes a teacher from a search function. The search is given only positions with legal moves, and
/// scores them for the side to move.
Teacher searching(const std::function<Score(const Board&)>& search) {
    return [search](std::span<const PositionSetup> positions) {
        std::vector<Score> scores;
        for (const PositionSetup& position : positions) {
            const auto board = Board::from_setup(position);
            if (!board)
                throw std::runtime_error("a position is damaged: " + board.error().message);
            // No position is in check, so one without moves is a stalemate.
            const Score score = legal_moves(*board).empty() ? Score() : search(*board);
            scores.push_back(score.seen_by(position.side_to_move));
        }
        return scores;
    };
}

std::vector<Score> hand_crafted_scores(std::span<const PositionSetup> positions) {
    std::vector<Score> scores;
    for (const PositionSetup& position : positions)
        scores.push_back(Score::of_centipawns(engine::trace_of(position).centipawns));
    return scores;
}

Teacher own_teacher(std::uint64_t nodes) {
    if (nodes == 0)
        return hand_crafted_scores;
    const auto engine = std::make_shared<engine::Engine>(engine::Megabytes{4});
    return searching([engine, nodes](const Board& board) {
        return engine->search({board.setup(), {}}, {.nodes = 8 * nodes, .soft_nodes = nodes})
            .lines.front()
            .score;
    });
}

Teacher external_teacher(const EngineCommand& command, std::uint64_t nodes) {
    constexpr std::chrono::minutes time_to_start{1};
    const auto process = std::make_shared<EngineProcess>(command);
    if (const auto failure = process->start(time_to_start, {}))
        throw std::runtime_error(failure->message);
    if (nodes == 0)
        return [process](std::span<const PositionSetup> positions) {
            return evaluated_by(*process, positions);
        };
    return searching(
        [process, nodes](const Board& board) { return searched_by(*process, board, nodes); });
}

} // namespace

Teacher make_teacher(const TeacherOptions& options) {
    return options.command ? external_teacher(*options.command, options.nodes)
                           : own_teacher(options.nodes);
}

} // namespace heatmate::tuning
