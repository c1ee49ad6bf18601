#include "training/openings/coverage.hpp"

#include "rules/game.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace heatmate::training {

namespace {

/// Lines by their last position. Transpositions add up, under the likeliest order of moves.
class LinesByPosition {
public:
    void add(PositionKey key, GameLine line, double chance) {
        auto& [likely, best] = entries_[key];
        likely.chance += chance;
        if (chance >= best) {
            best = chance;
            likely.line = std::move(line);
        }
    }

    /// The lines, the likeliest first.
    std::vector<LikelyLine> take() {
        std::vector<LikelyLine> lines;
        for (auto& entry : std::exchange(entries_, {}))
            lines.push_back(std::move(entry.second.first));
        std::ranges::stable_sort(lines, std::greater(), &LikelyLine::chance);
        return lines;
    }

private:
    std::map<PositionKey, std::pair<LikelyLine, double>> entries_;
};

double total_of(const std::vector<LikelyLine>& lines) {
    return std::transform_reduce(lines.begin(), lines.end(), 0.0, std::plus(),
                                 std::mem_fn(&LikelyLine::chance));
}

/// Lets all games flow through a repertoire, one move of the opponent's at a time.
class CoverageWalk {
public:
    CoverageWalk(const Repertoire& repertoire, ReplyForecast& forecast)
        : repertoire_(repertoire), forecast_(forecast) {}

    Coverage run(const GameLine& from, const CoverageLimits& limits) {
        Board board = board_at_end(from);
        if (board.side_to_move() == repertoire_.side())
            answer(board, from, 1, 0);
        else
            waiting_.add(key_of(board), from, 1);
        for (int moves = repertoire_.replies_in(from);
             moves < limits.moves && !limits.stop.stop_requested(); ++moves) {
            std::vector<LikelyLine> positions = waiting_.take();
            coverage_.shares.resize(moves + 1, coverage_.share + total_of(positions));
            std::erase_if(positions,
                          [&](const LikelyLine& one) { return one.chance < limits.least_chance; });
            std::vector<GameLine> lines(positions.size());
            std::ranges::transform(positions, lines.begin(), &LikelyLine::line);
            forecast_.prepare(lines);
            for (const LikelyLine& position : positions)
                meet_replies(position);
        }
        coverage_.share += total_of(waiting_.take());
        coverage_.gaps = gaps_.take();
        coverage_.rare_lines = rare_lines_.take();
        std::erase_if(coverage_.rare_lines, [this](const LikelyLine& rare) {
            return coverage_.chances[*repertoire_.find(key_of(board_at_end(rare.line)))] >=
                   rare_chance;
        });
        std::ranges::reverse(coverage_.rare_lines);
        return std::move(coverage_);
    }

private:
    void meet_replies(const LikelyLine& position) {
        Board board = board_at_end(position.line);
        const std::vector<engine::LikelyMove>& replies = forecast_.at(position.line);
        if (replies.empty())
            coverage_.share += position.chance;
        for (const auto& [move, chance] : replies) {
            GameLine line = position.line;
            line.moves.push_back(move);
            board.play(move);
            answer(board, std::move(line), position.chance * chance, position.chance);
            board.undo();
        }
    }

    /// Plays the user's move in a position that has the given chance, or else notes a gap.
    void answer(const Board& board, GameLine line, double chance, double chance_before) {
        const PositionKey key = key_of(board);
        const Repertoire::RepertoireMove* mine = repertoire_.main_move_at(key);
        if (mine == nullptr && !has_legal_move(board)) {
            coverage_.share += chance;
        } else if (mine == nullptr) {
            gaps_.add(key, std::move(line), chance);
        } else {
            coverage_.chances[*repertoire_.find(key)] += chance;
            if (chance < rare_chance && chance_before >= rare_chance)
                rare_lines_.add(key, line, chance);
            line.moves.push_back(*mine->move.move);
            waiting_.add(repertoire_.nodes()[*mine->to].key, std::move(line), chance);
        }
    }

    const Repertoire& repertoire_;
    ReplyForecast& forecast_;
    Coverage coverage_{.chances = std::vector<double>(repertoire_.nodes().size())};
    /// The positions in which the opponent is to move.
    LinesByPosition waiting_;
    LinesByPosition gaps_;
    LinesByPosition rare_lines_;
};

} // namespace

Coverage coverage_of(const Repertoire& repertoire, ReplyForecast& forecast, const GameLine& from,
                     const CoverageLimits& limits) {
    return CoverageWalk(repertoire, forecast).run(from, limits);
}

std::string frequency_text(double chance) {
    constexpr double least_told = 1e-4;
    if (chance >= 0.95)
        return "nearly every game";
    if (chance >= 0.55)
        return std::to_string(std::lround(10 * chance)) + " games in 10";
    if (chance < least_told)
        return "under 1 game in 10000";
    // Two digits are as many as the forecast is good for.
    const long games = std::lround(1 / chance);
    const long step = games > 1000 ? 100 : games > 100 ? 10 : 1;
    return "1 game in " + std::to_string((games + step / 2) / step * step);
}

} // namespace heatmate::training
