#include "training/workshop/candidates.hpp"

#include "coach/accuracy.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

constexpr std::size_t most_candidates = 4;

bool is_sound(const engine::Variation& line, const engine::Variation& best) {
    return coach::judgement_of(best.score, line.score) == coach::MoveClassification::sound;
}

/// The moves worth a look, those that the user is likeliest to want first.
MoveList moves_to_consider(const GameLine& line, const std::vector<library::ExplorerMove>& played,
                           Rating rating, coach::CoachEngine& engine) {
    constexpr std::size_t from_each_source = 2;
    MoveList moves;
    const auto add = [&moves](Move move) {
        if (std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    };
    const std::vector<engine::Variation> best =
        engine.best_lines(line, most_candidates, coach::RelativeSearchEffort::usual);
    const std::vector<engine::LikelyMove> popular = engine::HumanModel(line).at(rating);
    if (!best.empty())
        add(best.front().moves.front());
    for (std::size_t index = 0; index < std::min(played.size(), from_each_source); ++index)
        add(played[index].move);
    for (std::size_t index = 0; index < std::min(popular.size(), from_each_source); ++index)
        add(popular[index].move);
    for (const engine::Variation& variation : best)
        add(variation.moves.front());
    return moves;
}

/// Finds out how opponents go wrong after a candidate, whose line has the best reply.
void add_errors(CandidateAnswer& candidate, const GameLine& after, const engine::Variation& line,
                const std::vector<engine::LikelyMove>& replies, coach::CoachEngine& engine) {
    constexpr std::size_t most_replies = 7;
    if (line.moves.size() < 2)
        return;
    MoveList tried{line.moves[1]};
    for (const engine::LikelyMove& reply : replies)
        if (tried.size() < most_replies && reply.move != tried.front())
            tried.push_back(reply.move);
    const std::vector<engine::Variation> lines =
        engine.lines_of(after, tried, coach::RelativeSearchEffort::usual);
    for (const engine::LikelyMove& reply : replies)
        for (const engine::Variation& judged : lines)
            if (judged.moves.front() == reply.move && !is_sound(judged, lines.front())) {
                candidate.error_chance += reply.chance;
                candidate.usual_error = candidate.usual_error.value_or(reply.move);
            }
}

} // namespace

std::vector<CandidateAnswer> candidates_at(const GameLine& line, const Repertoire& repertoire,
                                           const std::vector<library::ExplorerMove>& played,
                                           ReplyForecast& forecast, coach::CoachEngine& engine) {
    const Board board = board_at_end(line);
    if (!has_legal_move(board))
        return {};
    const MoveList moves = moves_to_consider(line, played, forecast.rating(), engine);
    const std::vector<engine::Variation> lines =
        engine.lines_of(line, moves, coach::RelativeSearchEffort::close * 2);
    std::vector<CandidateAnswer> candidates;
    for (const Move move : moves) {
        const auto judged = std::ranges::find(
            lines, move, [](const engine::Variation& one) { return one.moves.front(); });
        if (judged == lines.end() || !is_sound(*judged, lines.front()) ||
            candidates.size() == most_candidates)
            continue;
        CandidateAnswer& candidate = candidates.emplace_back(
            CandidateAnswer{move, judged->score.seen_by(board.side_to_move())});
        if (const auto own = std::ranges::find(played, move, &library::ExplorerMove::move);
            own != played.end())
            candidate.played = *own;
        GameLine after = line;
        after.moves.push_back(move);
        const std::vector<engine::LikelyMove>& replies = forecast.at(after);
        add_errors(candidate, after, *judged, replies, engine);
        const Board next = board_after(board, move);
        for (const engine::LikelyMove& reply : replies)
            if (repertoire.main_move_at(key_of(board_after(next, reply.move))) != nullptr)
                candidate.transposing_chance += reply.chance;
    }
    std::ranges::stable_sort(candidates, std::greater(), [&](const CandidateAnswer& candidate) {
        return candidate.score.seen_by(board.side_to_move());
    });
    return candidates;
}

} // namespace heatmate::training
