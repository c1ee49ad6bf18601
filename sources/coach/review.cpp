#include "coach/review.hpp"

#include "bots/book/opening_book.hpp"
#include "core/parallel.hpp"
#include "rules/game.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace heatmate::coach {

namespace {

/// The positions that one fresh engine looks at, from the last to the first so that it has
/// hindsight. The runs do not depend on each other, and so not on how threads share them.
constexpr std::size_t run_of_positions = 8;
constexpr std::size_t most_turning_points = 5;

std::vector<engine::Variation> best_lines_of(const Review& review, const std::stop_token& stop,
                                             const ReviewProgress& on_progress, Effort effort) {
    std::vector<engine::Variation> lines(review.game.moves.size() + 1);
    std::atomic<std::size_t> next_run = 0;
    std::mutex mutex;
    std::size_t done = 0;
    in_parallel(std::min(core_count(), static_cast<int>(lines.size() / run_of_positions) + 1),
                [&](int /*thread*/) {
                    for (std::size_t first = 0;
                         (first = run_of_positions * next_run++) < lines.size() &&
                         !stop.stop_requested();) {
                        Analyst analyst(effort, stop);
                        for (std::size_t ply = std::min(first + run_of_positions, lines.size());
                             ply-- > first;) {
                            lines[ply] = analyst.best_line(review.line_before(ply));
                            const std::scoped_lock lock(mutex);
                            if (on_progress)
                                on_progress(static_cast<int>(100 * ++done / lines.size()));
                        }
                    }
                });
    if (const auto outcome = outcome_on(board_at_end(review.game)); outcome && !outcome->winner)
        lines.back() = {};
    return lines;
}

} // namespace

GameLine Review::line_before(std::size_t ply) const {
    return {game.start,
            {game.moves.begin(), game.moves.begin() + static_cast<std::ptrdiff_t>(ply)}};
}

int Review::count(Color side, Judgement judgement) const {
    int count = 0;
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply)
        count += mover_of(ply) == side && verdicts[ply].judgement == judgement ? 1 : 0;
    return count;
}

std::vector<std::size_t> Review::turning_points() const {
    std::vector<std::size_t> plies = mistakes(std::nullopt);
    // In a game without mistakes, the inaccuracies are what there is to learn from.
    const bool has_no_mistake = plies.empty();
    for (std::size_t ply = 0; has_no_mistake && ply < verdicts.size(); ++ply)
        if (verdicts[ply].judgement == Judgement::inaccuracy)
            plies.push_back(ply);
    std::ranges::stable_sort(plies, std::greater(),
                             [this](std::size_t ply) { return verdicts[ply].drop; });
    plies.resize(std::min(plies.size(), most_turning_points));
    std::ranges::sort(plies);
    return plies;
}

std::vector<std::size_t> Review::mistakes(std::optional<Color> side) const {
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply)
        if (verdicts[ply].judgement >= Judgement::mistake &&
            side.value_or(mover_of(ply)) == mover_of(ply))
            plies.push_back(ply);
    return plies;
}

std::optional<Review> review_game(const GameLine& game, const std::stop_token& stop,
                                  const ReviewProgress& on_progress, Effort effort) {
    Review review{game};
    const std::vector<engine::Variation> lines = best_lines_of(review, stop, on_progress, effort);
    if (stop.stop_requested())
        return std::nullopt;
    if (const Opening* opening = OpeningBook::shared()->opening_of(game))
        review.opening = opening->eco + " " + opening->name;
    std::vector<double> chances;
    for (std::size_t ply = 0; ply < lines.size(); ++ply) {
        review.scores.push_back(lines[ply].score.seen_by(review.mover_of(ply)));
        chances.push_back(win_percent(review.scores.back()));
    }
    Board board = *Board::from_setup(game.start);
    for (std::size_t ply = 0; ply < game.moves.size(); board.play(game.moves[ply++]))
        review.verdicts.push_back(judge(board, game.moves[ply], lines[ply], lines[ply + 1]));
    review.accuracy = game_accuracy(chances, game.start.side_to_move);
    return review;
}

} // namespace heatmate::coach
